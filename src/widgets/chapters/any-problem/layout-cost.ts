import type { Point } from '../common/Network.tsx';
import type { Size } from './graph-layout.ts';

/** Two nodes, by their places. If one is a box, it is the second. */
export type Link = readonly [number, number];

const sideOf = (a: Point, b: Point, c: Point): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Crossed lines are untidy, but a line that passes through a third node tells a lie. */
function clutterOf(
  points: readonly Point[],
  sizes: readonly Size[],
  links: readonly Link[],
): number {
  let clutter = 0;
  for (const [from, to] of links) {
    const [a, b] = [points[from], points[to]];
    for (const [c, d] of links.map((link) => link.map((node) => points[node])))
      if (sideOf(a, b, c) * sideOf(a, b, d) < 0 && sideOf(c, d, a) * sideOf(c, d, b) < 0) clutter++;
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    points.forEach((point, node) => {
      const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / length ** 2;
      const isPierced =
        along > 0 &&
        along < 1 &&
        Math.abs(sideOf(a, b, point)) / length < sizes[node].height / 2 + 8;
      if (isPierced && node !== from && node !== to) clutter += 10;
    });
  }
  return clutter;
}

/** A large drawing must be shown small, which is as bad as clutter. */
export function costOf(
  points: readonly Point[],
  sizes: readonly Size[],
  links: readonly Link[],
): number {
  const spanOf = (lengths: readonly number[]): number =>
    Math.max(...lengths) - Math.min(...lengths);
  const span = Math.max(spanOf(points.map(({ x }) => x)), spanOf(points.map(({ y }) => y)));
  return clutterOf(points, sizes, links) + (span / 110) ** 2;
}
