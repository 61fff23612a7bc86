import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { tileItem, type Tile } from '../../../lib/encode/tiles.ts';
import {
  journeyOf,
  type Goal,
  type Journey,
} from '../../../lib/narration/story/cover/tile-moves.ts';
import { groupsThrough } from '../../../lib/puzzle/model.ts';
import { cellBox, middleOf, PITCH, type Layout, type Point, type Pose } from './layout.ts';
import type { Shelf } from './shelves.ts';
import type { Table } from './table.ts';

/** A tile, wherever it is. */
export interface Piece {
  readonly item: string;
  readonly tile: Tile;
  readonly place: Goal | 'shelf' | 'waiting' | 'dragged';
  readonly pose: Pose;
  /** Its place on the shelf, if that is on show. */
  readonly home?: Pose;
  /** Where it was refused. */
  readonly bounce?: Pose;
  /** Which of the played options took it. */
  readonly turn?: number;
}

/** Tiles under the reader's pointer. */
interface Dragged extends Point {
  readonly tiles: readonly Tile[];
}

/** Where sets come to lie in the bin: across from its middle, up from its floor, and their tilt. */
const HEAP = [
  [-20, 12, -4],
  [20, 12, 5],
  [-17, 30, 7],
  [20, 30, -8],
  [-20, 48, -6],
  [18, 48, 6],
  [0, 63, -5],
];

function inRow({ x, y, scale, tilt = 0 }: Pose, place: number, length: number): Pose {
  const [along, angle] = [(place - (length - 1) / 2) * PITCH * scale, (tilt * Math.PI) / 180];
  return { x: x + along * Math.cos(angle), y: y + along * Math.sin(angle), scale, tilt };
}

function inBin({ bin, scale }: Layout, { set, digit }: Tile, turn: number): Pose {
  const digits = digitsOf(set);
  const [across, up, tilt] = HEAP[turn % HEAP.length];
  const size = Math.min(0.74, 1.6 / digits.length) * scale;
  const heap = { x: middleOf(bin).x + across * scale, y: bin.y + bin.height - (up + 2) * scale };
  return inRow({ ...heap, scale: size, tilt }, digits.indexOf(digit), digits.length);
}

/** Side by side where they can be read so, and otherwise one upon another. */
function inCell({ puzzle }: Table, { isAtEnds }: Layout, { group }: Tile, cell: number): Pose {
  const middle = middleOf(cellBox(puzzle, cell));
  const groups = groupsThrough(puzzle, cell);
  const place = groups.indexOf(group);
  if (place < 0) return { ...middle, scale: 1 };
  if (isAtEnds) return inRow({ ...middle, scale: 1.04 }, place, groups.length);
  const shift = (place - (groups.length - 1) / 2) * 7;
  return { x: middle.x + shift, y: middle.y + shift, scale: 1.6 };
}

/** In the order of drawing, so that what has moved lies over what has not. */
export function piecesOf(
  table: Table,
  layout: Layout,
  shelves: readonly Shelf[],
  dragged?: Dragged,
): Piece[] {
  const pieces = new Map<string, Piece>();
  function put(tile: Tile, rest: Pick<Piece, 'place' | 'pose' | 'turn'>): void {
    const item = tileItem(tile);
    const home = rest.place === 'shelf' ? rest.pose : pieces.get(item)?.home;
    pieces.delete(item);
    pieces.set(item, { item, tile, home, ...rest });
  }
  const poseAt = (tile: Tile, goal: Goal, heaped: number): Pose =>
    goal === 'bin' ? inBin(layout, tile, heaped) : inCell(table, layout, tile, goal);
  function hovering(tile: Tile, { goal = 'bin' }: Journey): Pose {
    if (goal !== 'bin') return { ...poseAt(tile, goal, 0), tilt: -8 };
    const digits = digitsOf(tile.set);
    const mouth = { x: middleOf(layout.bin).x, y: layout.bin.y, scale: layout.scale, tilt: -8 };
    return inRow(mouth, digits.indexOf(tile.digit), digits.length);
  }

  for (const { group, set, ...tray } of shelves.flatMap(({ trays }) => trays))
    digitsOf(set).forEach((digit, place, { length }) =>
      put({ group, set, digit }, { place: 'shelf', pose: inRow(tray, place, length) }),
    );

  const absorbers = table.played.filter(({ kind }) => kind === 'absorber');
  table.played.forEach((meaning, turn) => {
    const { tiles, goal } = journeyOf(meaning);
    const heaped = absorbers.indexOf(meaning);
    // A full bin hides its oldest sets.
    const isBuried = goal === 'bin' && heaped < absorbers.length - HEAP.length;
    for (const tile of tiles.toReversed())
      if (isBuried) pieces.delete(tileItem(tile));
      else put(tile, { place: goal, pose: poseAt(tile, goal, heaped), turn });
  });

  const { waiting, refused } = table;
  for (const tile of waiting?.tiles ?? [])
    if (waiting) put(tile, { place: 'waiting', pose: hovering(tile, waiting) });
  for (const tile of refused?.tiles ?? []) {
    const piece = pieces.get(tileItem(tile));
    if (refused && piece?.place === 'shelf')
      pieces.set(piece.item, { ...piece, bounce: hovering(tile, refused) });
  }
  dragged?.tiles
    .filter((tile) => pieces.get(tileItem(tile))?.turn === undefined)
    .forEach((tile, place, { length }) =>
      put(tile, {
        place: 'dragged',
        pose: inRow({ ...dragged, scale: 1.25 * layout.scale, tilt: 8 }, place, length),
      }),
    );
  return [...pieces.values()];
}
