import type { JSX } from 'preact';
import { setsOfClue, type Clue } from '../../../lib/digits/clue.ts';
import { leftOutClue, leftOutSet } from '../../../lib/digits/symmetry.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { Predict, type Prediction, type PredictionState } from '../../kit/figure/Predict.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Track } from '../../kit/text/Track.tsx';

export default function DigitsLeftOut({
  clue,
  question,
  answers,
  state: { chosen },
  update,
}: ViewProps<Prediction & { readonly clue: Clue }, PredictionState>): JSX.Element {
  const isFound = chosen !== null && answers[chosen].isRight;
  return (
    <Figure
      picture={
        <div class="tracks">
          {setsOfClue(clue).map((set) => (
            <Track key={set} digits={set} marked={isFound ? leftOutSet(set) : 0} />
          ))}
          <p class="hint">
            Solid: {clueName(clue)}.{isFound && ` Yellow: ${clueName(leftOutClue(clue))}.`}
          </p>
        </div>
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
