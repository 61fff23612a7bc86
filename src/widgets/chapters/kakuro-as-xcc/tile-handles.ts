import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { cellItem } from '../../../lib/encode/encoding.ts';
import { tileItem, type Tile } from '../../../lib/encode/tiles.ts';
import type { Goal } from '../../../lib/narration/story/cover/tile-moves.ts';
import { braced } from '../../../lib/narration/words/tiles.ts';
import type { Handle } from './Handles.tsx';
import { cellBox, PITCH, ROW, trayWidth, type Box, type Layout, type Point } from './layout.ts';
import type { Piece } from './pieces.ts';
import type { Shelf, Tray } from './shelves.ts';
import type { Table } from './table.ts';
import type { TilePlay } from './useTilePlay.ts';

/** The bin catches what is dropped near it. */
const BIN_REACH = 18;
/** A cage's label lies along the top of a cell, and must still be pressed. */
const CAGE_LABEL = 16;

export function goalAt(
  { puzzle }: Table,
  { bin, only, scale }: Layout,
  { x, y }: Point,
): Goal | undefined {
  const isIn = (box: Box, reach: number): boolean =>
    Math.abs(x - box.x - box.width / 2) <= box.width / 2 + reach &&
    Math.abs(y - box.y - box.height / 2) <= box.height / 2 + reach;
  if (isIn(bin, BIN_REACH * scale)) return 'bin';
  const cell = puzzle.cells.findIndex((_, each) => isIn(cellBox(puzzle, each), 0));
  return cell < 0 || only !== undefined ? undefined : cell;
}

function boxAround({ x, y, scale }: Tray, width: number, along: number = 0): Box {
  return {
    x: x + (along - width / 2) * scale,
    y: y - (ROW / 2) * scale,
    width: width * scale,
    height: ROW * scale,
  };
}

interface Setting {
  readonly table: Table;
  readonly layout: Layout;
  readonly shelves: readonly Shelf[];
  readonly pieces: readonly Piece[];
  readonly play: TilePlay;
  readonly pickUp: (tile: Tile, event: PointerEvent) => void;
}

/** A handle for each cell, each tile and the bin. A shelf that is alone has one for each set instead. */
export function tileHandles({ table, layout, shelves, pieces, play, pickUp }: Setting): Handle[] {
  const { puzzle, flags } = table;
  const { held } = play;
  const places = new Map(pieces.map(({ item, place }) => [item, place]));
  function handleOf(tile: Tile, name: string, box: Box, onPress: () => void): Handle {
    const key = tileItem(tile);
    const place = places.get(key) ?? 'bin';
    const isGone = place === 'bin' || typeof place === 'number';
    const isFlagged = flags.some(({ group, set }) => group === tile.group && set === tile.set);
    const gone = place === 'bin' ? ', in the bin' : ', in a cell';
    return {
      key,
      box,
      label: `${name}${isGone ? gone : ''}${isFlagged ? ', flagged' : ''}`,
      isHeld: held?.tiles.some((each) => tileItem(each) === key) ?? false,
      onPress,
      onPointerDown: isGone ? undefined : (event) => pickUp(tile, event),
    };
  }

  const trays = shelves.flatMap((shelf) => shelf.trays);
  if (layout.only !== undefined)
    return trays.map((tray) => {
      const digits = digitsOf(tray.set);
      const tile = { group: tray.group, set: tray.set, digit: digits[0] };
      const box = boxAround(tray, trayWidth(digits.length));
      return handleOf(tile, `The set ${braced(tray.set)}`, box, () => play.onMove(tile, 'bin'));
    });

  const goalHandle = (goal: Goal, label: string, box: Box): Handle => ({
    key: String(goal),
    box,
    label,
    isHeld: held?.goal === goal,
    onPress: () => play.onGoal(goal),
  });
  const inset = puzzle.cages.length > 0 ? CAGE_LABEL : 0;
  return [
    ...puzzle.cells.map((_, cell) => {
      const box = cellBox(puzzle, cell);
      const digit = pieces.find(({ place }) => place === cell)?.tile.digit ?? 'empty';
      const label = `${play.nameOfItem(cellItem(cell))}: ${digit}`;
      return goalHandle(cell, label, { ...box, y: box.y + inset, height: box.height - inset });
    }),
    ...trays.flatMap((tray) =>
      digitsOf(tray.set).map((digit, place, { length }) => {
        const tile = { group: tray.group, set: tray.set, digit };
        const box = boxAround(tray, PITCH, (place - (length - 1) / 2) * PITCH);
        return handleOf(tile, play.nameOfItem(tileItem(tile)), box, () => play.onTile(tile));
      }),
    ),
    goalHandle('bin', 'The bin', layout.bin),
  ];
}
