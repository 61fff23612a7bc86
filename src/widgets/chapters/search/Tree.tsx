import type { JSX, TargetedMouseEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { SearchNode } from '../../../lib/search/plain-search.ts';
import { classes } from '../../kit/classes.ts';
import { layOutTree } from '../../kit/tree/tree-layout.ts';

const WIDTH = 440;
const HEIGHT = 232;
const MARGIN = 18;
const LEAST_COLUMNS = 5;
/** A smaller circle has no room for its digit, and is drawn as a dot. */
const LEAST_RADIUS = 4.5;
const LANDMARK_RADIUS = 9;
const SIGNS = { stalled: '', solved: '✓', contradiction: '×' };

interface Drawing {
  readonly parents: readonly number[];
  readonly points: readonly (readonly [x: number, y: number])[];
  readonly radius: number;
}

function drawingOf(nodes: readonly SearchNode[]): Drawing {
  const depths = nodes.map(({ depth }) => depth);
  const places = layOutTree(depths);
  const lastColumn = Math.max(0, ...places.map(({ column }) => column));
  const gap = (WIDTH - 2 * MARGIN) / Math.max(lastColumn, LEAST_COLUMNS);
  const drop = (HEIGHT - 2 * MARGIN - 12) / Math.max(3, ...depths);
  return {
    parents: places.map(({ parent }) => parent),
    points: places.map(({ column }, node) => [
      WIDTH / 2 + (column - lastColumn / 2) * gap,
      MARGIN + depths[node] * drop,
    ]),
    radius: Math.min(14, gap / 2 - 0.5, drop / 2 - 1),
  };
}

interface Props {
  readonly nodes: readonly SearchNode[];
  /** The number of nodes that have been reached so far. The rest are ghosts. */
  readonly grown: number;
  readonly current: number;
  readonly onChoose: (node: number) => void;
}

/** The tree so far, over a ghost of the whole. The stepper reaches the same nodes by keyboard. */
export function Tree({ nodes, grown, current, onChoose }: Props): JSX.Element {
  const { parents, points, radius } = useMemo(() => drawingOf(nodes), [nodes]);
  const isDense = radius < LEAST_RADIUS;
  const all = [...nodes.keys()];
  const [reached, ahead] = [all.slice(0, grown), all.slice(grown)];
  const ending = (outcome: SearchNode['outcome']): number[] =>
    reached.filter((node) => nodes[node].outcome === outcome);

  const path: number[] = [];
  for (let node = current; node >= 0 && node < nodes.length; node = parents[node]) path.push(node);
  const circled = isDense ? [...new Set([...ending('solved'), ...path.slice(0, 1)])] : reached;
  const size = isDense ? LANDMARK_RADIUS : radius;

  const at = (node: number): string => points[node].map((length) => length.toFixed(1)).join(' ');
  const edgesTo = (ends: readonly number[]): string =>
    ends.map((node) => (node > 0 ? `M${at(parents[node])}L${at(node)}` : '')).join('');

  // The nearest node answers, since most are smaller than a finger.
  function choose({ currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): void {
    const pressed = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()?.inverse(),
    );
    const distances = points.map(([x, y]) => Math.hypot(x - pressed.x, y - pressed.y));
    if (distances.length > 0) onChoose(distances.indexOf(Math.min(...distances)));
  }

  return (
    <svg
      class={classes('tree', isDense && 'dense')}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`The search tree so far: ${reached.length} of ${counted(nodes.length, 'node')}, with ${counted(ending('contradiction').length, 'dead end')} and ${counted(ending('solved').length, 'solution')}.`}
      onClick={choose}
    >
      <g class="ahead">
        <path d={edgesTo(ahead)} />
        {!isDense &&
          ahead.map((node) => (
            <circle key={node} transform={`translate(${at(node)})`} r={0.7 * size} />
          ))}
      </g>
      <path d={edgesTo(reached)} />
      <path class="on-path" d={edgesTo(path)} />
      {isDense && (
        <path
          class="dead-ends"
          d={ending('contradiction')
            .map((node) => `M${at(node)}h0`)
            .join('')}
        />
      )}
      {circled.map((node) => (
        <g
          key={node}
          class={classes('node', nodes[node].outcome, node === current && 'current')}
          transform={`translate(${at(node)})`}
        >
          <circle r={size} />
          <text font-size={1.25 * size}>{nodes[node].guess?.digit}</text>
          <text class="node-outcome" y={size + 9}>
            {SIGNS[nodes[node].outcome]}
          </text>
        </g>
      ))}
    </svg>
  );
}
