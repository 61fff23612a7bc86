import { range } from '../../digits/clue.ts';
import { LETTERS, placesFor } from '../../pentomino/shapes.ts';
import type { CoverProblem } from '../../xcc/problem.ts';

/** Rows are `r1`… and columns `c1`…. The two kinds of diagonal, `a` and `b`, may stay empty. */
export function queens(size: number): CoverProblem {
  const [lines, diagonals] = [range(1, size), range(1, 2 * size - 1)];
  return {
    primary: lines.flatMap((line) => [`r${line}`, `c${line}`]),
    secondary: diagonals.flatMap((line) => [`a${line}`, `b${line}`]),
    options: lines.flatMap((row) =>
      lines.map((col) => [`r${row}`, `c${col}`, `a${row + col - 1}`, `b${row - col + size}`]),
    ),
  };
}

/** The items are the twelve letters and the squares, which are `row,column` from 1. */
export function pentominoes(
  rows: number,
  cols: number,
  holes: readonly string[] = [],
): CoverProblem {
  const isOnBoard = (item: string): boolean => !holes.includes(item);
  const squares = range(1, cols).flatMap((col) => range(1, rows).map((row) => `${row},${col}`));
  return {
    primary: [...LETTERS, ...squares.filter(isOnBoard)],
    secondary: [],
    options: LETTERS.flatMap((letter) =>
      placesFor(letter, rows, cols).map((shape) => [
        letter,
        ...shape.map(({ row, col }) => `${row + 1},${col + 1}`),
      ]),
    ).filter((option) => option.every(isOnBoard)),
  };
}
