import type { Clue } from '../../../lib/digits/clue.ts';
import { MAX_LENGTH, MAX_SUM } from '../../../lib/digits/sum-table.ts';
import { axisSum } from '../../../lib/digits/symmetry.ts';

/** Where the table's cells are. Plot draws from this at build time, and the live layers follow it. */
export interface Layout {
  readonly name: 'wide' | 'tall';
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const EDGE = 4;

function layout(
  name: Layout['name'],
  cellWidth: number,
  cellHeight: number,
  left: number,
  top: number,
): Layout {
  const [cols, rows] = name === 'wide' ? [MAX_SUM, MAX_LENGTH] : [MAX_LENGTH, MAX_SUM];
  return {
    name,
    cellWidth,
    cellHeight,
    left,
    top,
    width: left + cols * cellWidth + EDGE,
    height: top + rows * cellHeight + EDGE,
  };
}

/** Sums run across a wide screen, and down a narrow one. */
export const WIDE = layout('wide', 20, 31, 40, 44);
export const TALL = layout('tall', 31, 22, 40, 44);

/** The sum at which the axis stands once the rows have slid. */
export const CENTRE = (MAX_SUM + 1) / 2;

/** How many cells a row moves when the table is fully slid. */
export function shiftOf(length: number): number {
  return CENTRE - axisSum(length);
}

export function centreOf(
  table: Layout,
  { sum, length }: Clue,
  slide: number = 0,
): { x: number; y: number } {
  const along = sum + slide * shiftOf(length);
  const [col, row] = table.name === 'wide' ? [along, length] : [length, along];
  return {
    x: table.left + (col - 0.5) * table.cellWidth,
    y: table.top + (row - 0.5) * table.cellHeight,
  };
}

export function boxOf(
  table: Layout,
  clue: Clue,
  slide: number = 0,
): { x: number; y: number; width: number; height: number } {
  const { x, y } = centreOf(table, clue, slide);
  return {
    x: x - table.cellWidth / 2,
    y: y - table.cellHeight / 2,
    width: table.cellWidth,
    height: table.cellHeight,
  };
}

/** The cell under a point, which may be an impossible clue. Null outside the table. */
export function clueAt(table: Layout, x: number, y: number, slide: number = 0): Clue | null {
  const [col, row] = [(x - table.left) / table.cellWidth, (y - table.top) / table.cellHeight];
  const [along, length] = table.name === 'wide' ? [col, Math.ceil(row)] : [row, Math.ceil(col)];
  const sum = Math.ceil(along - slide * shiftOf(length));
  return length >= 1 && length <= MAX_LENGTH && sum >= 1 && sum <= MAX_SUM ? { sum, length } : null;
}
