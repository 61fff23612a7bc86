import type { JSX } from 'preact';
import type { Clue } from '../../../lib/digits/clue.ts';
import { ALL_DIGITS, digitsOf, has, unionOf } from '../../../lib/digits/digit-set.ts';
import { setsWithSum } from '../../../lib/digits/sum-table.ts';
import { supportedBySet, type RunCells } from '../../../lib/explain/support.ts';
import { trialScene } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { describeClue } from '../../../lib/narration/words/clues.ts';
import { describeRuling } from '../../../lib/narration/words/support.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ClueDials } from '../../kit/controls/ClueDials.tsx';
import { Fold } from '../../kit/controls/Fold.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { Graph } from './Graph.tsx';
import { RunPicture } from './RunPicture.tsx';
import { isSameRun } from './runs.ts';
import { useTrial, type TrialState } from './useTrial.tsx';
import './several-sets.css';

interface Props {
  readonly sum: number;
  readonly cells: RunCells;
}

interface State extends TrialState {
  readonly sum: number;
  /** Which of the clue's sets is drawn. */
  readonly shown: number;
}

/** The whole exact rule, on any run: a graph for each set, and a candidate stays if any supports it. */
export default function SeveralSets({
  sum: originalSum,
  cells: original,
  state,
  update,
  act,
}: ViewProps<Props, State>): JSX.Element {
  const { sum, cells, cell, digit, shown } = state;
  const clue = { sum, length: cells.length };
  const { choosing, pad } = useTrial<State>({
    allowed: ALL_DIGITS,
    isEdited: sum !== originalSum || !isSameRun(cells, original),
    original: { sum: originalSum, cells: original, cell: 0, digit: null, shown: 0 },
  });

  function setClue(next: Clue): void {
    const resized = Array.from({ length: next.length }, (_, index) => cells[index] ?? ALL_DIGITS);
    const trial = cell < next.length ? {} : { cell: 0, digit: null };
    act({ sum: next.sum, cells: resized, shown: 0, ...trial }, 'clue');
  }

  const sets = setsWithSum(sum, cells.length);
  const bySet = sets.map((each) => supportedBySet(cells, each));
  const kept = cells.map((_, index) => unionOf(bySet.map((supported) => supported[index])));
  const supports = bySet.map((supported) => digit !== null && has(supported[cell], digit));
  const set = sets.at(shown);
  const scene = set === undefined ? undefined : trialScene(cells, set, state);

  return (
    <Figure
      class="run-figure several-sets"
      top={
        <Fold label="Change the clue">
          <ClueDials clue={clue} onChange={setClue} />
        </Fold>
      }
      picture={
        <RunPicture
          sum={sum}
          cells={cells}
          set={set}
          held={scene?.held}
          kept={kept}
          choosing={choosing}
        >
          {set && scene && (
            <Graph
              cells={cells}
              set={set}
              scene={scene}
              supported={bySet[shown]}
              choosing={choosing}
            />
          )}
        </RunPicture>
      }
      status={
        <div class="run-sets" role="group" aria-label="Set to draw">
          {sets.map((each, index) => (
            <Button key={each} pressed={index === shown} onPress={() => update({ shown: index })}>
              {digitsOf(each).join(' ')}
              {digit !== null && (
                <span
                  class={supports[index] ? 'run-yes' : 'run-no'}
                  role="img"
                  aria-label={supports[index] ? 'supports it' : 'does not support it'}
                />
              )}
            </Button>
          ))}
        </div>
      }
      words={
        <>
          <Saying {...(scene ?? { title: 'No sets', sentence: describeClue(clue) })} />
          <p class="run-ruling" aria-live="polite">
            {digit !== null && (
              <Words sentence={describeRuling({ cell, digit }, supports.filter(Boolean).length)} />
            )}
          </p>
        </>
      }
      controls={
        <Fold label="Try or change the candidates" isInUse={digit === null}>
          {pad}
        </Fold>
      }
    />
  );
}
