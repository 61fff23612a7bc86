import type { JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { assignmentFrame } from '../../../lib/studies/constraints/assignment-frame.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Branching } from '../../../lib/search/plain-search.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import {
  assignmentTree,
  levelsOf,
  type AssignmentTree,
  type LookAhead,
} from '../../../lib/studies/constraints/look-ahead.ts';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { presetNamed, type Preset } from '../../kit/presets.ts';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import type { PuzzleState } from '../../kit/model/state.ts';
import { Pane } from '../../kit/puzzle/Pane.tsx';
import { PuzzleBoard } from '../../kit/puzzle/PuzzleBoard.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { usePuzzle } from '../../kit/puzzle/usePuzzle.ts';
import { GrowingTree } from '../common/GrowingTree.tsx';
import { Levels } from './Levels.tsx';
import './side-by-side.css';

export interface Search extends Preset {
  readonly lookAhead: LookAhead;
  readonly branching: Branching;
}

interface Props {
  readonly puzzle: Puzzle;
  readonly verdict?: Verdict;
  readonly searches: readonly Search[];
  /** Whether each tree is drawn node by node, or as the width of each level. */
  readonly drawn: 'nodes' | 'levels';
}

interface State extends PuzzleState {
  readonly step: Step;
  /** The search that the board and the words follow. */
  readonly followed: string;
}

function NodeCount({
  tree,
  step,
}: {
  readonly tree: AssignmentTree;
  readonly step: number;
}): JSX.Element {
  const { length } = tree.nodes;
  return (
    <p class="tree-count">
      <b>{numeral(Math.min(step + 1, length))}</b> of {tree.isCapped && 'over '}
      {numeral(length)} {length === 1 ? 'node' : 'nodes'}
    </p>
  );
}

/** Several searches of one puzzle, each visiting one node a step. */
export default function SideBySide({
  puzzle: original,
  verdict,
  searches,
  drawn,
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
  const variables = puzzle.cells.length;
  const widest = Math.max(
    ...trees.flatMap((tree) => levelsOf(tree.nodes, variables).map(({ nodes }) => nodes)),
  );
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
                  {drawn === 'levels' ? (
                    <Levels tree={trees[index]} {...{ variables, widest, step }} />
                  ) : (
                    <GrowingTree
                      tree={trees[index]}
                      largest={story.lastStep}
                      {...{ variables, step }}
                    />
                  )}
                  <NodeCount tree={trees[index]} step={step} />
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
      words={<Saying {...frame} title={`${followed.label} · ${frame.title}`} isTitled={false} />}
    />
  );
}
