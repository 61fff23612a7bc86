import type { JSX } from 'preact';
import { solveConstraints } from '../../lib/csp/solve.ts';
import { conflictNumbered } from '../../lib/studies/learning/conflict.ts';
import { encoded } from '../../lib/studies/learning/encoded.ts';
import { puzzleNamed } from '../../content/puzzles.ts';
import { MAP_SIZE, REGIONS } from '../../widgets/chapters/any-problem/australia.ts';
import { shownBy } from '../../widgets/chapters/any-problem/state.ts';
import { SIDE } from '../../widgets/kit/board/geometry.ts';
import { Fit, HEIGHT, WIDTH } from './parts.tsx';

/** The map, in three colours. */
export function Australia(): JSX.Element {
  const { problem } = shownBy({ problem: 'map', queens: 0, text: null }, puzzleNamed('teaching'));
  const [colours] = solveConstraints(problem, { limit: 1 }).solutions;
  return (
    <Fit rows={MAP_SIZE.height / SIDE} cols={MAP_SIZE.width / SIDE}>
      {problem.variables.map(({ name }, region) => (
        <path
          key={name}
          class={`plate-region plate-${colours[name]}`}
          d={REGIONS[region].outline}
        />
      ))}
    </Fit>
  );
}

/** The facts that lead to a conflict, and the cut that is learned from. */
export function Implications(): JSX.Element {
  const { graph, cuts, taken } = conflictNumbered(encoded(puzzleNamed('first-conflict')), 0);
  const { causes, conflict } = graph;
  const end = { x: WIDTH - 40, y: HEIGHT - 70 };
  const rows = causes.filter(({ column, level }) => column > 0 || level === 0);
  const points = causes.map((cause, place) => ({
    x: cuts[taken].isBeyond[place] ? 200 : rows.includes(cause) ? 130 : 42,
    y:
      34 +
      43 *
        (rows.includes(cause)
          ? rows.indexOf(cause)
          : rows.findIndex(({ level }) => level === cause.level) + 0.5),
  }));
  const lines = [
    ...causes.map(({ from }, place) => ({ from, to: points[place] })),
    { from: conflict.from, to: end },
  ].flatMap(({ from, to }) =>
    from.map((place) => `M${points[place].x} ${points[place].y}L${to.x} ${to.y}`),
  );
  return (
    <g class="plate-tree">
      <path class="plate-thread" d={lines.join('')} />
      <path class="plate-cut" d="M178 52C178 150 100 130 100 222" />
      {points.map(({ x, y }, place) => (
        <circle
          key={place}
          class={rows.includes(causes[place]) ? 'plate-stalled' : 'plate-guess'}
          cx={x}
          cy={y}
          r={12}
        />
      ))}
      <g class="plate-contradiction" transform={`translate(${end.x} ${end.y})`}>
        <circle r={17} />
        <path d="M-6-6l12 12m0-12l-12 12" />
      </g>
    </g>
  );
}
