import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { groupsOf, type Puzzle } from '../../../lib/puzzle/model.ts';
import { digitPlaceIn, markPlaceIn, type Box } from './cage-labels.ts';
import { clueBox } from './ClueLayer.tsx';
import { SIDE } from './geometry.ts';
import type { Look } from './looks.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

const DIGIT = { width: 20, height: 25 };
const MARK = { width: 9, height: 11 };

/** A box round every number that a board has on show: its clues, digits and pencil marks. */
export function inkOf(puzzle: Puzzle, looks: readonly Look[]): Box[] {
  const clues = groupsOf(puzzle).map((_, group) => clueBox(puzzle, group));
  const digits = looks.flatMap(({ digits, size, struck }, cell) => {
    const [left, top] = [puzzle.cells[cell].col * SIDE, puzzle.cells[cell].row * SIDE];
    const middle = digitPlaceIn(puzzle, cell);
    if (size === 'digit') return [{ x: left + middle.x, y: top + middle.y, ...DIGIT }];
    return digitsOf((size === 'none' ? 0 : digits) | struck)
      .map((digit) => markPlaceIn(puzzle, cell, digit))
      .map(({ x, y }) => ({ x: left + x, y: top + y, ...MARK }));
  });
  return [...clues, ...digits];
}

export function touches(box: Box, { x, y }: Point, margin: number): boolean {
  return (
    Math.abs(x - box.x) < box.width / 2 + margin && Math.abs(y - box.y) < box.height / 2 + margin
  );
}

export function isOnBoard({ rows, cols }: Puzzle, { x, y }: Point, margin: number): boolean {
  return Math.min(x, y, (cols + 1) * SIDE - x, (rows + 1) * SIDE - y) >= margin;
}
