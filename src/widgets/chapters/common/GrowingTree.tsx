import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { AssignmentTree } from '../../../lib/studies/constraints/look-ahead.ts';
import { Dots, Links } from '../../kit/tree/parts.tsx';
import { hangingShape } from '../../kit/tree/shape.ts';
import { TreeDiagram, type TreeNode } from '../../kit/tree/TreeDiagram.tsx';

const ROOM = { size: [600, 600], margin: 0, widestGap: 50 } as const;

function nodeOf({ assigned, failedGroup, isSolution }: AssignmentTree['nodes'][number]): TreeNode {
  if (isSolution) return { depth: assigned.length, outcome: 'solved' };
  return { depth: assigned.length, outcome: failedGroup === null ? undefined : 'contradiction' };
}

interface Props {
  readonly tree: AssignmentTree;
  readonly variables: number;
  /** The nodes of the largest tree on show. */
  readonly largest: number;
  /** The latest node to have been visited. */
  readonly step: number;
}

/** A tree of assignments so far. */
export function GrowingTree({ tree, variables, largest, step }: Props): JSX.Element {
  const nodes = useMemo(() => tree.nodes.map(nodeOf), [tree]);
  const shape = useMemo(
    () => hangingShape(nodes, { ...ROOM, depth: variables, share: nodes.length / largest }),
    [nodes, variables, largest],
  );
  const visited = Math.min(step + 1, nodes.length);
  return (
    <TreeDiagram
      class="growing-tree"
      label={`A tree with ${counted(visited, 'node')} visited so far.`}
      preserveAspectRatio="none"
      nodes={nodes}
      shape={shape}
      reached={visited}
      current={step}
    >
      <Links />
      <Dots />
    </TreeDiagram>
  );
}
