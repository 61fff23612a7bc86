import type { ToldStep } from '../../../lib/narration/story/reasoning.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { Link } from '../../../lib/wave/trail.ts';
import type { BoardView } from '../board/Board.tsx';
import { SIDE } from '../board/geometry.ts';
import { looksOf } from '../board/looks.ts';
import { arrowsOf, type Arrow } from '../board/arrows.ts';
import { inkOf, isOnBoard, type Point } from '../board/ink.ts';

export const BADGE_RADIUS = 9.5;

/** The corners of a group's cells, where no digit is. Those between two of its cells come first. */
function badgePlaces(puzzle: Puzzle, { group: index, strikes }: ToldStep): Point[] {
  const { cells, kind } = groupAt(puzzle, index);
  const focus = Math.max(0, cells.indexOf(strikes[0]?.cell));
  const corners = cells.flatMap((cell, place) =>
    [0, 1, 2, 3].map((corner) => {
      const [along, aside] = [corner >> 1, corner & 1];
      const [right, down] = kind === 'down' ? [aside, along] : [along, aside];
      const isEnd = (place + along) % cells.length === 0;
      const { row, col } = puzzle.cells[cell];
      const rank = Math.abs(place + along - focus - 0.6) + (isEnd ? cells.length : 0);
      return { x: (col + right) * SIDE, y: (row + down) * SIDE, rank };
    }),
  );
  return corners
    .filter((corner) => isOnBoard(puzzle, corner, BADGE_RADIUS))
    .sort((a, b) => a.rank - b.rank);
}

/** Where each step's number stands on the board. */
export function stepBadges(puzzle: Puzzle, steps: readonly ToldStep[]): Point[] {
  const taken = new Set<string>();
  return steps.map((step) => {
    const places = badgePlaces(puzzle, step);
    const badge = places.find(({ x, y }) => !taken.has(`${x} ${y}`)) ?? places[0];
    taken.add(`${badge.x} ${badge.y}`);
    return badge;
  });
}

/** A step's arrows start where the latest step before it left off in its group. */
function linksOf(step: ToldStep, earlier: readonly ToldStep[]): Link[] {
  const targets = [...new Set(step.strikes.map(({ cell }) => cell))];
  const narrowed = earlier.flatMap(({ strikes }) => strikes.map(({ cell }) => cell));
  const from = [...step.from, ...narrowed].findLast(
    (cell) => step.from.includes(cell) && targets.some((target) => target !== cell),
  );
  if (from === undefined) return [];
  return targets.filter((to) => to !== from).map((to) => ({ group: step.group, from, to }));
}

/** The arrows of the chosen steps, clear of the digits on show and of the steps' numbers. */
export function stepArrows(
  puzzle: Puzzle,
  { candidates = [], struck = [] }: BoardView,
  steps: readonly ToldStep[],
  chosen: readonly number[],
  badges: readonly Point[],
): Arrow[] {
  const size = 2 * BADGE_RADIUS;
  const ink = [
    ...inkOf(puzzle, looksOf(candidates, struck, { pencil: true })),
    ...badges.map((badge) => ({ ...badge, width: size, height: size })),
  ];
  const links = chosen.flatMap((step) => linksOf(steps[step], steps.slice(0, step)));
  return arrowsOf(puzzle, links, ink);
}
