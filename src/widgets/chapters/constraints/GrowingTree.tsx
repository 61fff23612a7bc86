import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, numeral } from '../../../lib/narration/words/numbers.ts';
import type { AssignmentTree } from '../../../lib/studies/constraints/look-ahead.ts';
import { layOutTree } from '../../kit/tree/tree-layout.ts';

const LEAST_COLUMNS = 12;

interface Props {
  readonly tree: AssignmentTree;
  readonly variables: number;
  /** The nodes of the largest tree on show. */
  readonly largest: number;
  /** The latest node to have been visited. */
  readonly step: number;
}

/** Thousands of nodes are drawn as a few paths. A dot is a stroke of no length with round ends. */
export function GrowingTree({
  tree: { nodes, isCapped },
  variables,
  largest,
  step,
}: Props): JSX.Element {
  const { places, edges, dots, span, leaves } = useMemo(() => {
    const laid = layOutTree(nodes.map(({ assigned }) => assigned.length));
    const points = laid.map(
      ({ column }, node) => `${Number(column.toFixed(1))} ${nodes[node].assigned.length}`,
    );
    const last = Math.max(...laid.map(({ column }) => column));
    return {
      places: laid,
      edges: laid.map(({ parent }, node) =>
        parent < 0 ? '' : `M${points[parent]} ${points[node]}`,
      ),
      dots: points.map((point) => `M${point}h0.001`),
      // A smaller tree is drawn narrower, but not in proportion, which would leave a sliver.
      span: Math.max(last * Math.sqrt(largest / nodes.length), LEAST_COLUMNS),
      leaves: last,
    };
  }, [nodes, largest]);

  const visited = [...nodes.keys()].slice(0, step + 1);
  const path: number[] = [];
  for (let node = step; node >= 0 && node < nodes.length; node = places[node].parent)
    path.push(node);
  const draw = (kind: string, parts: readonly string[], which: readonly number[]): JSX.Element => (
    <path class={kind} d={which.map((node) => parts[node]).join('')} />
  );
  const size = isCapped ? `over ${numeral(nodes.length)}` : numeral(nodes.length);
  return (
    <>
      <svg
        class="growing-tree"
        viewBox={`${(leaves - span) / 2} 0 ${span} ${variables}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`A tree with ${counted(visited.length, 'node')} visited so far.`}
      >
        <path class="to-come" d={edges.slice(step + 1).join('')} />
        {draw('visited', edges, visited)}
        {draw('held', edges, path)}
        {draw(
          'open',
          dots,
          visited.filter((node) => nodes[node].failedGroup === null),
        )}
        {draw(
          'dead',
          dots,
          visited.filter((node) => nodes[node].failedGroup !== null),
        )}
        {draw(
          'found',
          dots,
          visited.filter((node) => nodes[node].isSolution),
        )}
        {draw('here', dots, path.slice(0, 1))}
      </svg>
      <p class="tree-count">
        <b>{numeral(visited.length)}</b> of {size} {nodes.length === 1 ? 'node' : 'nodes'}
      </p>
    </>
  );
}
