import { randomAnswer } from '../../design/draft.ts';
import { unclued } from '../../design/layout.ts';
import { seededRandom } from '../../design/random.ts';
import { range } from '../../digits/clue.ts';
import { only, type DigitSet } from '../../digits/digit-set.ts';
import { cluedFrom, cluesOf, withClues } from '../../puzzle/clues.ts';
import type { Puzzle } from '../../puzzle/model.ts';
import { solveAll } from '../../search/solve.ts';
import { queens } from '../../studies/exact-cover/classic-covers.ts';
import { findCovers } from '../../xcc/algorithm-c.ts';
import { plainRuns } from '../plain-runs.ts';

/** The digits written in each cell. For queens, the columns taken in each row, counted from 1. */
export type Filling = readonly DigitSet[];

export interface EncodingCase {
  /** Null for queens. */
  readonly puzzle: Puzzle | null;
  /** The number of cells, or of rows of the chessboard. */
  readonly size: number;
  readonly inputs: readonly unknown[];
  readonly solutions: readonly Filling[];
}

export function queensCases(): EncodingCase[] {
  return range(1, 8).map((size) => ({
    puzzle: null,
    size,
    inputs: [size],
    // The options are the squares in reading order.
    solutions: findCovers(queens(size)).covers.map((cover) =>
      cover.toSorted((a, b) => a - b).map((square) => only(1 + (square % size))),
    ),
  }));
}

const SHAPES = [
  ['..', '..'],
  ['...', '...'],
  ['..#', '...', '#..'],
];
const FILLS_OF_A_SHAPE = 10;

/** Smallest first. Each shape ends with a puzzle that has no solution. */
export function kakuroCases(): EncodingCase[] {
  const random = seededRandom(1);
  return SHAPES.flatMap((shape) => {
    const layout = unclued(shape.map((row) => [...row].map((square) => square === '.')));
    const filled = range(1, FILLS_OF_A_SHAPE).map(() =>
      cluedFrom(layout, randomAnswer(layout, random)),
    );
    const [first, ...rest] = cluesOf(filled[0]);
    return [...filled, withClues(layout, [Number(first) + 1, ...rest])];
  }).map((puzzle) => ({
    puzzle,
    size: puzzle.cells.length,
    inputs: [plainRuns(puzzle), puzzle.cells.length],
    solutions: solveAll(puzzle, Infinity).map((answer) => answer.map(only)),
  }));
}
