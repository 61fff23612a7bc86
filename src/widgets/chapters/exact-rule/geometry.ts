import { digitsOf, has, type DigitSet } from '../../../lib/digits/digit-set.ts';
import type { Crowd } from '../../../lib/explain/support.ts';

/** The drawing of one run, in the units of its viewBox. */
export const WIDTH = 418;
export const HEIGHT = 290;
export const CELL = 64;
export const CELL_TOP = 24;
export const CLUE_WIDTH = 46;
export const PITCH = 74;
const SOCKET_Y = 108;
const DIGIT_Y = 262;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where the two ends of every line lie. */
export interface GraphLayout {
  /** By cell: where its lines meet, and the digit that it holds comes to rest. */
  readonly sockets: readonly Point[];
  /** By digit. */
  readonly homes: Readonly<Record<number, Point>>;
  /** Whether the sockets stand away from their cells, and so need letters of their own. */
  readonly isLoose?: boolean;
}

export const translation = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

export function columnX(column: number): number {
  return CLUE_WIDTH + (column + 0.5) * PITCH;
}

export function widthFor(length: number): number {
  return CLUE_WIDTH + length * PITCH + 2;
}

/** The cells in one row, and the digits in another. */
export function inRows(set: DigitSet): GraphLayout {
  const digits = digitsOf(set);
  return {
    sockets: digits.map((_, cell) => ({ x: columnX(cell), y: SOCKET_Y })),
    homes: Object.fromEntries(digits.map((digit, at) => [digit, { x: columnX(at), y: DIGIT_Y }])),
  };
}

export const PEN_MARGIN = 8;
const PEN_GAP = 36;

/** The same two rows, with a crowd and its digits gathered on the left. */
export function crowdFirst(set: DigitSet, crowd: Crowd): GraphLayout {
  function gather(all: readonly number[], isIn: (each: number) => boolean): number[] {
    const order = [...all.filter(isIn), ...all.filter((each) => !isIn(each))];
    return all.map(
      (each) => PEN_MARGIN + (order.indexOf(each) + 0.5) * PITCH + (isIn(each) ? 0 : PEN_GAP),
    );
  }
  const digits = digitsOf(set);
  const cellXs = gather([...digits.keys()], (cell) => crowd.cells.includes(cell));
  const digitXs = gather(digits, (digit) => has(crowd.digits, digit));
  return {
    sockets: cellXs.map((x) => ({ x, y: SOCKET_Y })),
    homes: Object.fromEntries(digits.map((digit, at) => [digit, { x: digitXs[at], y: DIGIT_Y }])),
  };
}
