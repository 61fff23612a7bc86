import { layOutTree } from './tree-layout.ts';

type Pair = readonly [x: number, y: number];

/** Where everything in a tree lies, in the units of its drawing. Nodes are in the order of their visits. */
export interface TreeShape {
  readonly size: Pair;
  readonly parents: readonly number[];
  readonly points: readonly Pair[];
  /** Path data for the link into each node, which is empty at the root. */
  readonly links: readonly string[];
  /** Path data for a dot on each node: a stroke of almost no length, to be given round ends. */
  readonly dots: readonly string[];
  /** Half the width and half the height of a node that is drawn in full. */
  readonly half: Pair;
  /** Where the sign of a node's outcome goes, from its centre. */
  readonly sign: Pair;
  readonly fontSize: number;
  /** How far to the right of the root's point its links begin. */
  readonly rootShift?: number;
  /** The distance between neighbouring leaves. */
  readonly gap: number;
  /** A crowded tree has room to draw only a few of its nodes in full. */
  readonly isCrowded: boolean;
}

type Nodes = readonly { readonly depth: number }[];

const RADIUS = { least: 4.5, inCrowd: 9, most: 14 };
const SIGN_DISTANCE = 9;

const written = (point: Pair): string => point.map((length) => length.toFixed(1)).join(' ');
const dotAt = (point: Pair): string => `M${written(point)}h0.01`;

function gridOf(nodes: Nodes): { parents: number[]; columns: number[]; lastColumn: number } {
  const places = layOutTree(nodes.map(({ depth }) => depth));
  const columns = places.map(({ column }) => column);
  // The last node to be visited is the last leaf.
  return { parents: places.map(({ parent }) => parent), columns, lastColumn: columns.at(-1) ?? 0 };
}

export const depthOf = (nodes: Nodes): number =>
  nodes.reduce((deepest, { depth }) => Math.max(deepest, depth), 0);

interface Room {
  readonly size: Pair;
  readonly margin: number;
  /** More margin at the bottom, for signs. */
  readonly foot?: number;
  readonly widestGap: number;
  /** The depth to leave room for, at least. Trees side by side are given the same. */
  readonly depth: number;
  /** This tree's count of nodes, over that of the largest tree beside it. */
  readonly share?: number;
}

/** A tree with its root at the top and straight links, fitted to its room. */
export function hangingShape(nodes: Nodes, room: Room): TreeShape {
  const { size, margin, foot = 0, widestGap, depth, share = 1 } = room;
  const { parents, columns, lastColumn } = gridOf(nodes);
  // A smaller tree is drawn narrower, but not in proportion, which would leave a sliver.
  const span = Math.max(widestGap, (size[0] - 2 * margin) * Math.sqrt(share));
  const gap = Math.min(widestGap, span / lastColumn);
  const drop = (size[1] - 2 * margin - foot) / Math.max(1, depth, depthOf(nodes));
  const points = columns.map((column, node): Pair => [
    size[0] / 2 + (column - lastColumn / 2) * gap,
    margin + nodes[node].depth * drop,
  ]);
  const fitting = Math.min(RADIUS.most, gap / 2 - 0.5, drop / 2 - 1);
  const isCrowded = fitting < RADIUS.least;
  const radius = isCrowded ? RADIUS.inCrowd : fitting;
  return {
    size,
    parents,
    points,
    links: parents.map((parent, node) =>
      parent < 0 ? '' : `M${written(points[parent])} ${written(points[node])}`,
    ),
    dots: points.map(dotAt),
    half: [radius, radius],
    sign: [0, radius + SIGN_DISTANCE],
    fontSize: 1.25 * radius,
    gap,
    isCrowded,
  };
}

/** A hanging tree whose nodes have room for a word. */
export function withBoxes(shape: TreeShape, width: number): TreeShape {
  return { ...shape, half: [width / 2 - 1, 10], sign: [0, 10 + SIGN_DISTANCE], fontSize: 12 };
}

const LYING = { half: [30, 11], stride: 76, margin: 14, tallest: 165, widestGap: 60 } as const;
/** Only the right-hand end of a lying tree's root is in the picture. */
const ROOT_SHOWN = 5;

/** A small tree with its root at the left and curved links, which leaves room for a word in each node. */
export function lyingShape(nodes: Nodes): TreeShape {
  const { half, stride, margin, tallest, widestGap } = LYING;
  const { parents, columns, lastColumn } = gridOf(nodes);
  const gap = Math.max(2 * half[1], Math.min(widestGap, tallest / lastColumn));
  const points = columns.map((column, node): Pair => [
    ROOT_SHOWN - half[0] + nodes[node].depth * stride,
    margin + column * gap,
  ]);
  function linkInto([x, y]: Pair, [parentX, parentY]: Pair): string {
    const [start, end] = [parentX + half[0], x - half[0]];
    return `M${start} ${parentY}C${end} ${parentY} ${start} ${y} ${end} ${y}`;
  }
  return {
    size: [ROOT_SHOWN + depthOf(nodes) * stride + 2 * SIGN_DISTANCE, 2 * margin + lastColumn * gap],
    parents,
    points,
    links: parents.map((parent, node) =>
      parent < 0 ? '' : linkInto(points[node], points[parent]),
    ),
    dots: points.map(dotAt),
    half,
    sign: [half[0] + SIGN_DISTANCE, 0],
    fontSize: 13,
    rootShift: half[0],
    gap,
    isCrowded: false,
  };
}

/** The nodes from the root down to this one. There are none if the tree has no such node. */
export function pathTo({ parents }: TreeShape, end: number): number[] {
  const path: number[] = [];
  for (let node = end; node >= 0 && node < parents.length; node = parents[node]) path.unshift(node);
  return path;
}
