import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { SearchNode } from '../../../lib/search/plain-search.ts';
import { Discs, Labels, Links } from '../../kit/tree/parts.tsx';
import { hangingShape } from '../../kit/tree/shape.ts';
import { TreeDiagram } from '../../kit/tree/TreeDiagram.tsx';

const ROOM = { size: [400, 232], margin: 16, foot: 12, widestGap: 80, depth: 3 } as const;

interface Props {
  readonly nodes: readonly SearchNode[];
  /** The number of nodes that have been reached so far. The rest are ghosts. */
  readonly grown: number;
  readonly current?: number;
  readonly onChoose?: (node: number) => void;
}

/** A search's tree so far, with the digit guessed at each node. */
export function Tree({ nodes, grown, current, onChoose }: Props): JSX.Element {
  const shape = useMemo(() => hangingShape(nodes, ROOM), [nodes]);
  const reached = nodes.slice(0, grown);
  const count = (ending: SearchNode['outcome']): number =>
    reached.filter(({ outcome }) => outcome === ending).length;
  return (
    <TreeDiagram
      class="guess-tree"
      label={`The search tree so far: ${reached.length} of ${counted(nodes.length, 'node')}, with ${counted(count('contradiction'), 'dead end')} and ${counted(count('solved'), 'solution')}.`}
      nodes={nodes}
      shape={shape}
      reached={grown}
      current={current}
      onChoose={onChoose}
    >
      <Links />
      <Discs />
      <Labels of={(node) => reached.at(node)?.guess?.digit} />
    </TreeDiagram>
  );
}
