import { SIDE } from './geometry.ts';
import type { Point } from './ink.ts';

/** The middle of a square that an arrow leaves or enters. */
export interface End extends Point {
  readonly isClue: boolean;
}

/** From the middle of an arrow's head to its tip. */
export const TIP = 5;
/** Between the points of a route. */
const STRIDE = 3;
const SHORTEST = 6;

/** How far to one side a route's ends and its middle lie. A higher `power` makes a flatter arch. */
const ARCHES = [
  { ends: 0, middle: 0, power: 2, cost: 0 },
  { ends: 13, middle: 25, power: 2, cost: 14 },
  { ends: 15, middle: 29, power: 4, cost: 20 },
  { ends: 23, middle: 30, power: 6, cost: 28 },
  { ends: 30, middle: 30, power: 2, cost: 40 },
];
/** How far an end may stop from the middle of its square. */
const STOPS = [15, 19, 25, 30, 35];

/** Every shape of route, the plainest and longest first. */
const SHAPES = ARCHES.flatMap((arch) =>
  (arch.middle === 0 ? [1] : [1, -1]).flatMap((side) =>
    STOPS.flatMap((first) => STOPS.map((last) => ({ ...arch, side, first, last }))),
  ),
).sort((a, b) => a.cost + a.first + a.last - (b.cost + b.first + b.last));

/** An arrow would be lost on a clue's triangle, which has its colour. */
const CLUE_STOP = SIDE / 2;

function spread(length: number, pointAt: (part: number) => Point): Point[] {
  const count = Math.max(2, Math.ceil(length / STRIDE));
  return Array.from({ length: count + 1 }, (_, index) => pointAt(index / count));
}

/** The ways from one square to another, best first. They bow under a row and right of a column if they can. */
export function* routesBetween(from: End, to: End): Iterable<Point[]> {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / distance, (to.y - from.y) / distance];
  const usual = dx - dy > 0 ? 1 : -1;
  for (const { ends, middle, power, side, first, last } of SHAPES) {
    const length = distance - first - last - TIP;
    if (length < SHORTEST || (from.isClue && first < CLUE_STOP) || (to.isClue && last < CLUE_STOP))
      continue;
    const rise = Math.min(middle - ends, length / 5);
    yield spread(length, (part) => {
      const along = first + part * length;
      const aside = usual * side * (ends + rise * (1 - Math.abs(2 * part - 1) ** power));
      return { x: from.x + dx * along - dy * aside, y: from.y + dy * along + dx * aside };
    });
  }
}

/** The way along the lines of the grid, which is always free, from one square's corner to the other's. */
export function routeByLines(from: Point, to: Point): Point[] {
  const [right, down] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  // Every square has a line above it and one to its left that are inside the board.
  const cornerOf = ({ x, y }: Point, way: number): Point => ({
    x: x + ((way * right || -1) * SIDE) / 2 - way * right * STRIDE,
    y: y + ((way * down || -1) * SIDE) / 2 - way * down * STRIDE,
  });
  const [start, end] = [cornerOf(from, 1), cornerOf(to, -1)];
  const [width, height] = [end.x - start.x, end.y - start.y];
  const length = Math.abs(width) + Math.abs(height);
  return spread(length, (part) => ({
    x: start.x + right * Math.min(part * length, Math.abs(width)),
    y: start.y + down * Math.max(0, part * length - Math.abs(width)),
  }));
}
