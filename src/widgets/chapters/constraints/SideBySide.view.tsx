import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { assignmentFrame } from '../../../lib/studies/constraints/assignment-frame.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Branching } from '../../../lib/search/plain-search.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { assignmentTree, type LookAhead } from '../../../lib/studies/constraints/look-ahead.ts';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { presetNamed, type Preset } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { GrowingTree } from './GrowingTree.tsx';
import './side-by-side.css';

export interface Search extends Preset {
  readonly lookAhead: LookAhead;
  readonly branching: Branching;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict?: Verdict;
  readonly searches: readonly Search[];
}

interface State extends PuzzleState {
  readonly step: Step;
  /** The search that the board and the words follow. */
  readonly followed: string;
}

/** Several searches of one puzzle, each visiting one node a step. */
export default function SideBySide({
  puzzle: original,
  verdict,
  searches,
  state,
  update,
}: ViewProps<Props, State>): JSX.Element {
  const tweaks = usePuzzle({ original, verdict, resetWithEdit: { step: 'end' } });
  const { puzzle } = tweaks;
  const trees = useMemo(
    () => searches.map(({ lookAhead, branching }) => assignmentTree(puzzle, lookAhead, branching)),
    [puzzle, searches],
  );
  const followed = presetNamed(searches, state.followed);
  const story = useMemo(
    () => ({
      lastStep: Math.max(...trees.map(({ nodes }) => nodes.length)),
      frameAt: (step: number) => assignmentFrame(puzzle, trees[searches.indexOf(followed)], step),
    }),
    [puzzle, trees, searches, followed],
  );
  const { step, frame, stepper } = useStepper(story, { beat: 300, countsFrom: 1 });
  const group = useId();
  return (
    <PuzzleFigure
      tweaks={tweaks}
      view={frame}
      picture={
        <div class="side-by-side">
          <div class="searches" role="radiogroup" aria-label="The search that the board follows">
            {searches.map((search, index) => (
              <div key={search.name} class="one-search">
                <label>
                  <input
                    type="radio"
                    name={group}
                    checked={search === followed}
                    onChange={() => update({ followed: search.name })}
                  />
                  {search.label}
                </label>
                <Pane>
                  <GrowingTree
                    tree={trees[index]}
                    variables={puzzle.cells.length}
                    largest={story.lastStep}
                    step={step}
                  />
                </Pane>
              </div>
            ))}
          </div>
          <div>
            <PuzzleBoard written={frame.written} />
          </div>
        </div>
      }
      stepper={stepper}
      words={<Saying {...frame} title={`${followed.label} · ${frame.title}`} />}
    />
  );
}
