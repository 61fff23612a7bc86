import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { encoded } from '../../../lib/studies/learning/encoded.ts';
import { mistakeStory, mistakeTree } from '../../../lib/studies/learning/mistakes.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Dots, Links } from '../../kit/tree/parts.tsx';
import { hangingShape } from '../../kit/tree/shape.ts';
import { TreeDiagram, useTree } from '../../kit/tree/TreeDiagram.tsx';
import { SearchBoard } from './SearchBoard.tsx';

const ROOM = { size: [520, 340], margin: 14, widestGap: 40, depth: 0 } as const;

function Rings({ nodes }: { readonly nodes: readonly number[] }): JSX.Element {
  const { points } = useTree().shape;
  return (
    <g class="alike-ends">
      {nodes.map((node) => (
        <circle key={node} cx={points[node][0]} cy={points[node][1]} r={11} />
      ))}
    </g>
  );
}

/** A plain search's tree. The dead ends that share a cause light together. */
export default function SameMistake({
  puzzle,
  update,
}: ViewProps<{ readonly puzzle: Puzzle }, { readonly step: Step }>): JSX.Element {
  const { nodes, shape, story } = useMemo(() => {
    const encoding = encoded(puzzle);
    const tree = mistakeTree(encoding);
    return {
      nodes: tree.nodes,
      shape: hangingShape(tree.nodes, ROOM),
      story: mistakeStory(encoding, tree),
    };
  }, [puzzle]);
  const { frame, stepper } = useStepper(story, { beat: 1400, countsFrom: 1 });
  /** A press on any other node goes to the next dead end. */
  const choose = (node: number): void =>
    update({ step: nodes.slice(0, node).filter(({ deadEnd }) => deadEnd).length });
  return (
    <Figure
      class="learning-figure"
      picture={
        <div class="board-and-more">
          <SearchBoard puzzle={puzzle} position={frame.position} />
          <TreeDiagram
            class="mistake-tree"
            label="The search tree"
            {...{ nodes, shape }}
            current={frame.node}
            lit={[]}
            onChoose={choose}
          >
            <Rings nodes={frame.alike} />
            <Links />
            <Dots />
          </TreeDiagram>
        </div>
      }
      words={<Saying {...frame} />}
      controls={stepper}
    />
  );
}
