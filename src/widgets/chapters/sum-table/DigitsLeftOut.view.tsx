import type { JSX } from 'preact';
import { setsOfClue, type Clue } from '../../../lib/digits/clue.ts';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { leftOutClue, leftOutSet } from '../../../lib/digits/symmetry.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Predict, type Prediction, type PredictionState } from '../../kit/figure/Predict.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { TrackRow } from '../common/TrackRow.tsx';
import '../common/sheets.css';
import './tables.css';

const [WIDTH, ROW, TRACK] = [340, 34, { x: 35, width: 270 }];

/** A clue's sets on their tracks, with the sum of the counters at one end and of the gaps at the other. */
export default function DigitsLeftOut({
  clue,
  question,
  answers,
  state: { chosen },
  update,
}: ViewProps<Prediction & { readonly clue: Clue }, PredictionState>): JSX.Element {
  const isFound = chosen !== null && answers[chosen].isRight;
  const sets = setsOfClue(clue);
  return (
    <Figure
      class="sum-figure left-out"
      picture={
        <svg
          class="drawn"
          viewBox={`0 0 ${WIDTH} ${(sets.length + 0.7) * ROW}`}
          role="img"
          aria-label={`The sets of ${clueName(clue)}: ${sets.map((set) => digitsOf(set).join(', ')).join('; ')}.`}
        >
          <text x={1} y={10} text-anchor="start">
            taken
          </text>
          <text x={WIDTH - 1} y={10} text-anchor="end">
            left out
          </text>
          {sets.map((set, index) => {
            const y = (index + 0.7) * ROW;
            return (
              <g key={set}>
                <text class="end-sum" x={15} y={y + ROW / 2}>
                  {clue.sum}
                </text>
                <TrackRow
                  set={set}
                  box={{ ...TRACK, y, height: ROW }}
                  marked={isFound ? leftOutSet(set) : 0}
                />
                <text class="end-sum" x={WIDTH - 15} y={y + ROW / 2}>
                  {isFound ? leftOutClue(clue).sum : '?'}
                </text>
              </g>
            );
          })}
        </svg>
      }
      words={
        <Predict
          question={question}
          answers={answers}
          chosen={chosen}
          onChoose={(answer) => update({ chosen: answer })}
        />
      }
    />
  );
}
