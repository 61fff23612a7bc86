import { groupsOf, setsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import { SIDE, type Margins } from '../../kit/board/geometry.ts';
import { TILE } from '../../kit/board/Tile.tsx';

// Everything is in the board's units, from its top left corner.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** The middle of something, its size and its tilt in degrees. */
export interface Pose extends Point {
  readonly scale: number;
  readonly tilt?: number;
}

/** Which parts of the picture a figure has room for. */
export interface Parts {
  readonly cardRows?: number;
  readonly hasBin?: boolean;
  /** Draws this across run's shelf large, and no other. */
  readonly only?: number;
  /** Leaves out the shelves, and keeps room only for a few words at the end of each run. */
  readonly isBare?: boolean;
  /** Spreads out sideways, with the cards and the bin beside the shelves and not under them. */
  readonly isWide?: boolean;
}

export interface Layout extends Parts {
  readonly margins: Required<Margins>;
  readonly board: Box;
  /** Whether every shelf lies at the end of its run. Otherwise those in play stand beside the board. */
  readonly isAtEnds: boolean;
  /** How many trays lie one under another at the end of a down run. */
  readonly depth: number;
  /** A larger board is drawn smaller, so what stands round it is enlarged. */
  readonly scale: number;
  readonly hand: Box;
  readonly bin: Box;
}

export const PITCH = TILE + 2;
export const TRAY_HEIGHT = TILE + 4;
export const ROW = TRAY_HEIGHT + 3;
/** Between a run and its shelf, and beside a tray for its flag. */
export const [STEM, GUTTER] = [12, 17];
export const CARD = { width: 52, height: 62, gap: 5 };
export const PANEL = { width: 170, height: 250 };
const [BIN_WIDTH, LABEL] = [92, 19];
const MOST_DOWN_SETS = 8;
/** For the cards and the bin together, in the wide layout. */
const WIDE_BAND = 327;
const BARE = { top: 0, left: 74, right: 74, bottom: 42 };

export const trayWidth = (length: number): number => length * PITCH + 2;

export const transformOf = ({ x, y, scale, tilt = 0 }: Pose): string =>
  `translate(${x} ${y}) rotate(${tilt}) scale(${scale})`;

export const middleOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export function cellBox({ cells }: Puzzle, cell: number): Box {
  return { x: cells[cell].col * SIDE, y: cells[cell].row * SIDE, width: SIDE, height: SIDE };
}

interface Room {
  readonly depth: number;
  readonly left: number;
  readonly right: number;
  /** Where the corner between the across and the down shelves begins. */
  readonly corner: Point;
}

/** The room that the shelves of a small board take, with two columns of trays where they must. */
function roomAtEnds(puzzle: Puzzle, { isWide }: Parts): Room {
  const { rows, cols } = puzzle;
  const counts = groupsOf(puzzle)
    .filter(({ kind }) => kind === 'down')
    .map((run) => Math.min(MOST_DOWN_SETS, setsOf(run).length));
  const [first, last] = [cols > 1 ? counts[0] : 0, counts[cols - 1]];
  // The first column has room for only one stack, so it grows longer before it grows wider.
  const depth = Math.max(3, Math.ceil(last / 2), first > 5 ? Math.ceil(first / 2) : first);
  const stack = trayWidth(rows) + GUTTER;
  const overhang = (last > depth ? 2 : 1) * stack + 6 - SIDE;
  return {
    depth,
    left: Math.max(0, (first > depth ? 2 : 1) * stack + 6 - 2 * SIDE),
    right: Math.max(STEM + (isWide ? 4 : 2) * (trayWidth(cols) + GUTTER), overhang),
    corner: { x: (cols + 1) * SIDE + overhang + STEM, y: (rows + 1) * SIDE + STEM },
  };
}

export function layoutOf(puzzle: Puzzle, parts: Parts): Layout {
  const { rows, cols, cells, cages } = puzzle;
  const { cardRows = 0, hasBin, only, isWide, isBare } = parts;
  const board = { x: 0, y: 0, width: (cols + 1) * SIDE, height: (rows + 1) * SIDE };
  const isAtEnds = cols <= 2 && rows <= 4 && cells.length === rows * cols && cages.length === 0;
  const scale = isAtEnds ? 1 : Math.max(1, board.width / (isWide ? 300 : 240), board.height / 300);
  const height = (Math.max(1, cardRows) * (CARD.height + CARD.gap) - CARD.gap) * scale;
  const panel = { x: board.width + STEM * scale, y: PANEL.height * scale };
  const { depth, left, right, corner } = isAtEnds
    ? roomAtEnds(puzzle, parts)
    : {
        depth: 0,
        left: 0,
        right: (STEM + (isWide ? WIDE_BAND : PANEL.width)) * scale,
        corner: panel,
      };
  const shelves = isAtEnds
    ? board.height + (only === undefined ? STEM + depth * ROW : 6)
    : Math.max(board.height, panel.y);

  const binWidth = hasBin ? BIN_WIDTH * scale : 0;
  const binRoom = binWidth && binWidth + STEM * scale;
  const start = isWide ? corner : { x: -left, y: shelves + 10 * scale };
  const band = isWide ? (cardRows > 0 ? WIDE_BAND * scale : binWidth) : 0;
  const end = Math.max(board.width + right, start.x + band);
  const foot = Math.max(shelves, cardRows > 0 || hasBin ? start.y + height + LABEL * scale : 0);
  return {
    ...parts,
    margins: isBare
      ? BARE
      : { top: 0, left, right: end - board.width, bottom: foot - board.height },
    board,
    isAtEnds,
    depth,
    scale,
    // The bin keeps next to the shelves, so that no set has to cross the cards.
    hand: {
      x: start.x + (isWide ? binRoom : 0),
      y: start.y,
      width: end - start.x - (isWide ? binRoom : binWidth),
      height,
    },
    bin: { x: isWide ? start.x : end - binWidth, y: start.y, width: binWidth, height },
  };
}
