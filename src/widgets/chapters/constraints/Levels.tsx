import type { JSX } from 'preact';
import { counted, numeral } from '../../../lib/narration/words/numbers.ts';
import { levelsOf, type AssignmentTree } from '../../../lib/studies/constraints/look-ahead.ts';
import { Sketch } from '../common/Sketch.tsx';
import './levels.css';

interface Props {
  readonly tree: AssignmentTree;
  readonly variables: number;
  /** The nodes on the widest level of any tree on show. */
  readonly widest: number;
  /** The latest node to have been visited. */
  readonly step: number;
}

const [WIDTH, HEIGHT] = [200, 210];
const LABEL_ROOM = 28;
const LEAST_BAR = 1;
/** A thinner row has no room for its count. */
const LABELLED_ROW = 13;

/** A tree with each level packed into one bar, so that widths can be compared. Dead ends fill its middle. */
export function Levels({ tree, variables, widest, step }: Props): JSX.Element {
  const whole = levelsOf(tree.nodes, variables);
  const seen = levelsOf(tree.nodes.slice(0, step + 1), variables);
  const row = HEIGHT / whole.length;
  const most = Math.max(...whole.map(({ nodes }) => nodes));
  const widthOf = (nodes: number): number =>
    nodes && Math.max(LEAST_BAR, (nodes / widest) * (WIDTH - 2 * LABEL_ROOM));
  const bar = (kind: string, nodes: number): JSX.Element => (
    <rect
      class={kind}
      x={-widthOf(nodes) / 2}
      y={-0.42 * row}
      width={widthOf(nodes)}
      height={0.84 * row}
    />
  );
  return (
    <Sketch
      class="tree-levels"
      width={WIDTH}
      height={HEIGHT}
      label={`The levels of a tree. The widest has ${counted(most, 'node')}.`}
    >
      {whole.map(({ nodes }, depth) => (
        <g key={depth} transform={`translate(${WIDTH / 2} ${(depth + 0.5) * row})`}>
          {bar('ahead', nodes)}
          {bar('visited', seen[depth].nodes)}
          {bar('failed', seen[depth].deadEnds)}
          {nodes > 0 && (row >= LABELLED_ROW || nodes === most) && (
            <text x={widthOf(nodes) / 2 + 5}>{numeral(nodes)}</text>
          )}
        </g>
      ))}
    </Sketch>
  );
}
