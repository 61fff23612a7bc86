import type { JSX } from 'preact';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import type { TreeSize } from '../../../lib/studies/search/comparison.ts';
import { layOutTree } from '../../kit/tree/tree-layout.ts';

const [WIDTH, HEIGHT, MARGIN] = [240, 116, 9];
const [WIDEST_GAP, LEAST_DEPTH] = [16, 4];

interface Props {
  /** Undefined until it has been counted. */
  readonly size?: TreeSize;
  /** All the trees on show, which share a scale. */
  readonly among: readonly TreeSize[];
}

/** A whole search tree, small, with the number of its nodes. */
export function SketchedTree({ size, among }: Props): JSX.Element {
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  if (!size) return <svg class="sketched-tree" viewBox={viewBox} aria-hidden="true" />;
  const { sketch, nodes, finished } = size;
  const places = layOutTree(sketch.map(({ depth }) => depth));
  const lastColumn = Math.max(...places.map(({ column }) => column));
  const deepest = Math.max(
    LEAST_DEPTH,
    ...among.flatMap((each) => each.sketch.map(({ depth }) => depth)),
  );
  // A smaller tree is drawn narrower, but not in proportion, which would leave a sliver.
  const share = (nodes / Math.max(...among.map((each) => each.nodes))) ** 0.5;
  const gap = Math.min(
    WIDEST_GAP,
    Math.max(WIDEST_GAP, (WIDTH - 2 * MARGIN) * share) / (lastColumn || 1),
  );
  const points = places.map(({ column }, node) =>
    [
      WIDTH / 2 + (column - lastColumn / 2) * gap,
      MARGIN + (sketch[node].depth * (HEIGHT - 2 * MARGIN)) / deepest,
    ]
      .map((length) => length.toFixed(1))
      .join(' '),
  );
  return (
    <svg class="sketched-tree" viewBox={viewBox} aria-hidden="true">
      <path
        d={places
          .map(({ parent }, node) => `M${points[parent] ?? points[0]} ${points[node]}`)
          .join('')}
      />
      {['stalled', 'contradiction', 'solved'].map((outcome) => (
        <path
          key={outcome}
          class={outcome}
          style={{ '--dot': Math.max(1.5, Math.min(5, 0.9 * gap)) }}
          d={points
            .map((point, node) => (sketch[node].outcome === outcome ? `M${point}h0` : ''))
            .join('')}
        />
      ))}
      <text x={4} y={MARGIN + 6}>
        {finished ? '' : '≥'}
        {numeral(nodes)}
      </text>
    </svg>
  );
}
