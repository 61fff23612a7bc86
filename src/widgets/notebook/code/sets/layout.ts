import type { Clue } from '../../../../lib/digits/clue.ts';
import { MAX_LENGTH, MAX_SUM } from '../../../../lib/digits/sum-table.ts';

/** A grid of every sum against every length, with a place for the impossible clues too. */
export interface Layout {
  readonly name: 'wide' | 'tall';
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const EDGE = 4;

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

export function centreOf(table: Layout, { sum, length }: Clue): { x: number; y: number } {
  const [col, row] = table.name === 'wide' ? [sum, length] : [length, sum];
  return {
    x: table.left + (col - 0.5) * table.cellWidth,
    y: table.top + (row - 0.5) * table.cellHeight,
  };
}

export function boxOf(
  table: Layout,
  clue: Clue,
): { x: number; y: number; width: number; height: number } {
  const { x, y } = centreOf(table, clue);
  return {
    x: x - table.cellWidth / 2,
    y: y - table.cellHeight / 2,
    width: table.cellWidth,
    height: table.cellHeight,
  };
}

/** The cell under a point, which may be an impossible clue. Null outside the table. */
export function clueAt(table: Layout, x: number, y: number): Clue | null {
  const [col, row] = [(x - table.left) / table.cellWidth, (y - table.top) / table.cellHeight];
  const [along, length] = table.name === 'wide' ? [col, Math.ceil(row)] : [row, Math.ceil(col)];
  const sum = Math.ceil(along);
  return length >= 1 && length <= MAX_LENGTH && sum >= 1 && sum <= MAX_SUM ? { sum, length } : null;
}
