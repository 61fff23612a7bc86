import type { JSX } from 'preact';
import { solveConstraints } from '../../lib/csp/solve.ts';
import { puzzleNamed } from '../../content/puzzles.ts';
import { MAP_SIZE, REGIONS } from '../../widgets/chapters/any-problem/australia.ts';
import { shownBy } from '../../widgets/chapters/any-problem/state.ts';
import { SIDE } from '../../widgets/kit/board/geometry.ts';
import { Fit } from './parts.tsx';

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
