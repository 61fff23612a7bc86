import { isSolution } from '../../puzzle/check.ts';
import { groupRepeating } from '../../puzzle/clues.ts';
import type { Puzzle, Solution } from '../../puzzle/model.ts';
import { findCovers } from '../../xcc/algorithm-c.ts';
import { encodeWronglyByDigit } from './encoding-by-digit.ts';

export interface WrongCovers {
  readonly options: number;
  /** The digits of each cover. */
  readonly answers: readonly Solution[];
  /** For each, the cells whose digit is repeated in a run. */
  readonly repeats: readonly (readonly number[])[];
  /** How many of them solve the puzzle. */
  readonly right: number;
  /** False if the search stopped before it had found them all. */
  readonly isAll: boolean;
}

const MOST_COVERS = 1000;
const BUDGET = 100_000;

/** Whatever the colour-by-digit encoding accepts. */
export function wrongCoversOf(puzzle: Puzzle): WrongCovers {
  const { problem, decode } = encodeWronglyByDigit(puzzle);
  const { covers, finished } = findCovers(problem, { limit: MOST_COVERS, budget: BUDGET });
  const answers = covers.map(decode);
  const right = answers.filter((answer) => isSolution(puzzle, answer)).length;
  return {
    options: problem.options.length,
    answers,
    repeats: answers.map((answer) =>
      [...answer.keys()].filter(
        (cell) => groupRepeating(puzzle, answer, cell, answer[cell]) !== undefined,
      ),
    ),
    right,
    isAll: finished && covers.length < MOST_COVERS,
  };
}
