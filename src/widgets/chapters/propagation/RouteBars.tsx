import type { JSX } from 'preact';
import { total } from '../../../lib/digits/digit-set.ts';
import type { Attempts, Order } from '../../../lib/narration/story/propagation/attempts.ts';
import { counted, numeral } from '../../../lib/narration/words/numbers.ts';
import { countCandidates, startingCandidates } from '../../../lib/propagate/candidates.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
import { strikesAlong } from '../../../lib/studies/propagation/route-strikes.ts';

const [WIDTH, HEAD, ROW, BAR, ROWS] = [340, 20, 32, 26, 3];
const NARROWEST_LABELLED = 16;

interface Props extends Attempts {
  readonly puzzle: Puzzle;
  /** Whether `order` has ended, and so is the last of the endings. */
  readonly isOver: boolean;
}

/** A bar of candidates for each of the latest attempts. Every revision takes a bite, named for its clue. */
export function RouteBars({ puzzle, order, endings, isOver }: Props): JSX.Element {
  const all = countCandidates(startingCandidates(puzzle));
  const unit = WIDTH / all;
  const routes = (isOver && endings.length > 0 ? endings : [...endings, order])
    .slice(-ROWS)
    .map((route: Order) => {
      const counts = strikesAlong(puzzle, route);
      const bites = counts.map((count) => count ?? 0);
      const ending = counts.includes(null) ? 'fails' : `${numeral(all - total(bites))} left`;
      return { route, bites, ending };
    });
  const told = routes.map(({ route, ending }) => `${counted(route.length, 'revision')}, ${ending}`);
  const finish =
    endings.length > 0 && routes[0].ending !== 'fails' && total(routes[0].bites) * unit;

  return (
    <svg
      class="route-bars"
      viewBox={`-1 0 ${WIDTH + 2} ${HEAD + ROWS * ROW}`}
      role="img"
      aria-label={`Your routes: ${told.join('; ')}.`}
    >
      <text class="route-title" y={HEAD / 2 - 2}>
        your routes
      </text>
      {Array.from({ length: ROWS }, (_, row) => {
        const { route = [], bites = [], ending } = routes.at(row) ?? {};
        return (
          <g key={row} transform={`translate(0 ${HEAD + row * ROW})`}>
            <rect class={ending ? 'route' : 'route untried'} width={WIDTH} height={BAR} rx={4} />
            {bites.map((bite, index) => {
              const { kind, clue } = groupAt(puzzle, route[index]);
              const [x, width] = [total(bites.slice(0, index)) * unit, bite * unit];
              return (
                <g key={index} class={`route-bite ${kind}`}>
                  <rect x={x} width={width} height={BAR} rx={3} />
                  {width >= NARROWEST_LABELLED && (
                    <text x={x + width / 2} y={BAR / 2}>
                      {clue}
                    </text>
                  )}
                </g>
              );
            })}
            <text class="route-left" x={WIDTH - 6} y={BAR / 2}>
              {ending}
            </text>
          </g>
        );
      })}
      {finish && <path class="route-finish" d={`M${finish} ${HEAD - 6}V${HEAD + ROWS * ROW}`} />}
    </svg>
  );
}
