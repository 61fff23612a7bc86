import { groupAt, isRun, type Group, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { Link } from '../../../lib/wave/trail.ts';
import type { Box } from './cage-labels.ts';
import { SIDE } from './geometry.ts';
import { isOnBoard, touches, type Point } from './ink.ts';
import { routeByLines, routesBetween, TIP, type End } from './arrow-routes.ts';

export interface Arrow {
  readonly link: Link;
  readonly kind: Group['kind'];
  readonly points: readonly Point[];
  /** An SVG path. */
  readonly line: string;
  /** The transform that puts `HEAD` at its end. */
  readonly head: string;
}

const HEAD_CORNERS = [
  [TIP, 0],
  [-4.5, 5],
  [-4.5, -5],
];
export const HEAD = `M${HEAD_CORNERS.join('L')}Z`;
/** Half the width of a line, and a little air. */
const MARGIN = 2;

function headingOf(points: readonly Point[]): number {
  const [before, last] = points.slice(-2);
  return Math.atan2(last.y - before.y, last.x - before.x);
}

function headCorners(points: readonly Point[]): Point[] {
  const [{ x, y }, angle] = [points[points.length - 1], headingOf(points)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return HEAD_CORNERS.map(([along, aside]) => ({
    x: x + cos * along - sin * aside,
    y: y + sin * along + cos * aside,
  }));
}

function clearRoute(puzzle: Puzzle, from: End, to: End, ink: readonly Box[]): Point[] | undefined {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  const span = { x, y, width: Math.abs(to.x - from.x), height: Math.abs(to.y - from.y) };
  const near = ink.filter((box) => touches(span, box, SIDE));
  const isClear = (point: Point): boolean =>
    isOnBoard(puzzle, point, MARGIN) && !near.some((box) => touches(box, point, MARGIN));
  for (const route of routesBetween(from, to))
    if (headCorners(route).every(isClear) && route.every(isClear)) return route;
  return undefined;
}

/**
 * An arrow along a group that keeps to the board and off the `ink`, and off `others` too if it can.
 * Null for one from a cage's clue, which has no square.
 */
export function arrowOf(
  puzzle: Puzzle,
  link: Link,
  ink: readonly Box[] = [],
  others: readonly Box[] = [],
): Arrow | null {
  const group = groupAt(puzzle, link.group);
  const [from, to] = [link.from, link.to].map((cell) => {
    const at = cell === null ? isRun(group) && group : puzzle.cells[cell];
    return at && { x: (at.col + 0.5) * SIDE, y: (at.row + 0.5) * SIDE, isClue: cell === null };
  });
  if (!from || !to) return null;
  const points =
    clearRoute(puzzle, from, to, [...ink, ...others]) ??
    clearRoute(puzzle, from, to, ink) ??
    routeByLines(from, to);
  const places = points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`);
  const degrees = (headingOf(points) * 180) / Math.PI;
  const head = `translate(${places.at(-1)}) rotate(${degrees.toFixed(1)})`;
  return { link, kind: group.kind, points, line: `M${places.join('L')}`, head };
}

/** Each keeps clear of the ends of those before it. */
export function arrowsOf(puzzle: Puzzle, links: readonly Link[], ink: readonly Box[]): Arrow[] {
  const ends: Box[] = [];
  return links.flatMap((link) => {
    const arrow = arrowOf(puzzle, link, ink, ends);
    if (!arrow) return [];
    const { points } = arrow;
    ends.push({ ...points[0], width: 3, height: 3 });
    ends.push({ ...points[points.length - 1], width: 2 * TIP, height: 2 * TIP });
    return [arrow];
  });
}
