import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { assignmentFrame } from '../../../lib/studies/constraints/assignment-frame.ts';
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
import type { TreeNode } from '../../kit/tree/TreeDiagram.tsx';
import { GrowingTree } from '../common/GrowingTree.tsx';
import { SearchPanels, TreeCount } from '../common/SearchPanels.tsx';
import { Levels } from './Levels.tsx';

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

function nodeOf({ assigned, failedGroup, isSolution }: AssignmentTree['nodes'][number]): TreeNode {
  if (isSolution) return { depth: assigned.length, outcome: 'solved' };
  return { depth: assigned.length, outcome: failedGroup === null ? undefined : 'contradiction' };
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
  const drawnNodes = useMemo(() => trees.map(({ nodes }) => nodes.map(nodeOf)), [trees]);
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
          <SearchPanels
            followed={searches.indexOf(followed)}
            onFollow={(index) => update({ followed: searches[index].name })}
            panels={trees.map((tree, index) => ({
              label: searches[index].label,
              content: (
                <Pane>
                  {drawn === 'levels' ? (
                    <Levels {...{ tree, variables, widest, step }} />
                  ) : (
                    <GrowingTree
                      nodes={drawnNodes[index]}
                      depth={variables}
                      largest={story.lastStep}
                      step={step}
                    />
                  )}
                  <TreeCount sofar={step + 1} total={tree.nodes.length} isCapped={tree.isCapped} />
                </Pane>
              ),
            }))}
          />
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
