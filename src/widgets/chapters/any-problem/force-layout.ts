import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Point } from '../common/Network.tsx';
import type { Size } from './graph-layout.ts';

type Link = readonly [number, number];

const TICKS = 120;
const BOX_LINE_LENGTH = 30;
/** A start costs more as there are more nodes. */
const NODES_IN_ALL_STARTS = 40;

export function ring(count: number, radius: number): Point[] {
  return Array.from({ length: count }, (_, place) => {
    const angle = (2 * Math.PI * (place - 0.5)) / count;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
}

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

/** Turns the points so that their longest way lies across the page. */
function levelled(points: readonly Point[]): Point[] {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [midX, midY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const angle =
    Math.atan2(
      2 * mean(({ x, y }) => (x - midX) * (y - midY)),
      mean(({ x, y }) => (x - midX) ** 2 - (y - midY) ** 2),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

function relaxed(
  start: readonly Point[],
  sizes: readonly Size[],
  links: readonly Link[],
  lineLength: number,
): Point[] {
  const nodes = start.map((point) => ({ ...point }));
  const reach = (node: number): number => sizes[node].width / 2;
  const lengths = links.map(
    ([from, to]) =>
      reach(from) +
      reach(to) +
      (sizes[to].height < sizes[from].height / 2 ? BOX_LINE_LENGTH : lineLength),
  );
  forceSimulation(nodes)
    .alphaDecay(1 - 0.001 ** (1 / TICKS))
    .force(
      'links',
      forceLink(links.map(([source, target]) => ({ source, target })))
        .distance((_, link) => lengths[link])
        .strength(0.8),
    )
    .force('apart', forceManyBody().strength(-450))
    .force(
      'solid',
      forceCollide((_, node) => reach(node) + 12),
    )
    .force('across', forceX().strength(0.05))
    .force('down', forceY().strength(0.05))
    .stop()
    .tick(TICKS);
  return levelled(nodes);
}

/** The least cluttered of a ring and a few runs of a spring model. `lineLength` is between the rims of two variables. */
export function placeByForce(
  sizes: readonly Size[],
  links: readonly Link[],
  lineLength: number,
): Point[] {
  const widest = Math.max(...sizes.map(({ width }) => width));
  const circle = ring(
    sizes.length,
    (widest + lineLength) / 2 / Math.sin(Math.PI / Math.max(2, sizes.length)),
  );
  // A large ring wastes room, so it must be much the tidier to win.
  let [best, least] = [
    circle,
    clutterOf(circle, sizes, links) + (sizes.length > 5 ? sizes.length : 0),
  ];
  for (
    let start = 0;
    least > 0 && start < Math.min(4, NODES_IN_ALL_STARTS / sizes.length);
    start++
  ) {
    const shuffled = circle
      .map((point, node) => ({ point, key: (node * 0.618 * start) % 1 }))
      .sort((a, b) => a.key - b.key);
    const points = relaxed(
      shuffled.map(({ point }) => point),
      sizes,
      links,
      lineLength,
    );
    const clutter = clutterOf(points, sizes, links);
    if (clutter < least) [best, least] = [points, clutter];
  }
  return best;
}
