import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { lowest } from '../../../lib/csp/ordering.ts';
import type { Point } from '../common/Network.tsx';
import type { Size } from './graph-layout.ts';
import { costOf, type Link } from './layout-cost.ts';

const TICKS = 120;
const BOX_LINE_LENGTH = 30;
/** A start costs more as there are more nodes. */
const NODES_IN_ALL_STARTS = 40;

/** A constraint's box is much lower than any variable. */
const isBox = ({ height }: Size): boolean => height < 40;

export function ring(count: number, radius: number): Point[] {
  return Array.from({ length: count }, (_, place) => {
    const angle = (2 * Math.PI * (place - 0.5)) / count;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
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
    ([from, to]) => reach(from) + reach(to) + (isBox(sizes[to]) ? BOX_LINE_LENGTH : lineLength),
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

/** Boxes down the middle and variables down both sides, which suits a few wide constraints. */
function spine(sizes: readonly Size[]): Point[] {
  const nodes = [...sizes.keys()];
  const [boxes, variables] = [true, false].map((wanted) =>
    nodes.filter((node) => isBox(sizes[node]) === wanted),
  );
  const widest = (some: readonly number[]): number =>
    Math.max(0, ...some.map((node) => sizes[node].width));
  const reach = (widest(boxes) + widest(variables)) / 2 + 2 * BOX_LINE_LENGTH;
  const height =
    Math.ceil(variables.length / 2) * (Math.max(...sizes.map((size) => size.height)) + 22);
  const yOf = (place: number, count: number): number => ((place + 0.5) / count) * height;
  return nodes.map((node) => {
    const place = variables.indexOf(node);
    if (place < 0) return { x: 0, y: yOf(boxes.indexOf(node), boxes.length) };
    return { x: place % 2 ? reach : -reach, y: yOf(place >> 1, Math.ceil(variables.length / 2)) };
  });
}

/** The best of a ring, a spine and a few runs of a spring model. `lineLength` is between the rims of two variables. */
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
  const sprung = Array.from(
    { length: Math.ceil(Math.min(4, NODES_IN_ALL_STARTS / sizes.length)) },
    (_, start) => {
      const shuffled = circle
        .map((point, node) => ({ point, key: (node * 0.618 * start) % 1 }))
        .sort((a, b) => a.key - b.key);
      return relaxed(
        shuffled.map(({ point }) => point),
        sizes,
        links,
        lineLength,
      );
    },
  );
  const hasLines = links.some(([, to]) => !isBox(sizes[to]));
  const hasRoomForSpine = !hasLines && sizes.filter(isBox).length <= sizes.length / 2;
  return lowest([circle, ...(hasRoomForSpine ? [spine(sizes)] : []), ...sprung], (points) =>
    costOf(points, sizes, links),
  )[0];
}
