import type { JSX } from 'preact';
import type { Branch } from '../../../lib/narration/story/cover/dance-story.ts';
import { Boxes, Discs, Dots, Labels, Links } from '../../kit/tree/parts.tsx';
import { hangingShape, lyingShape, pathTo } from '../../kit/tree/shape.ts';
import { TreeDiagram } from '../../kit/tree/TreeDiagram.tsx';

const ROOM = { size: [240, 200], margin: 16, foot: 12, widestGap: 60, depth: 3 } as const;

interface Props {
  readonly branches: readonly Branch[];
  readonly names: readonly string[];
  /** Options that go by number fit in circles, or in a large tree give way to dots. */
  readonly isNumbered: boolean;
  readonly time: number;
  /** How many options are taken at that time. */
  readonly depth: number;
  readonly onChoose: (time: number) => void;
}

/** The tree of Algorithm C's choices at one time, with the option taken at each node. */
export function DanceTree(props: Props): JSX.Element {
  const { branches, names, isNumbered, time, depth, onChoose } = props;
  const nodes = branches.map(({ depth: level, ending }) => ({
    depth: level,
    outcome: ending && ending.time <= time ? ending.outcome : undefined,
  }));
  const shape = isNumbered ? hangingShape(nodes, ROOM) : lyingShape(nodes);
  const current = branches.findLastIndex((branch) => branch.time <= time && branch.depth === depth);
  const labels = branches.map(({ option }) => (option === null ? undefined : names[option]));
  const taken = pathTo(shape, current).flatMap((node) => labels[node] ?? []);
  return (
    <TreeDiagram
      label={`The search tree. Taken now: ${taken.join(', ') || 'nothing'}.`}
      nodes={nodes}
      shape={shape}
      reached={branches.filter((branch) => branch.time <= time).length}
      current={current}
      onChoose={(node) => onChoose(branches[node].time)}
    >
      <Links />
      {shape.isCrowded ? (
        <Dots />
      ) : (
        <>
          {isNumbered ? <Discs /> : <Boxes />}
          <Labels of={(node) => labels[node]} />
        </>
      )}
    </TreeDiagram>
  );
}
