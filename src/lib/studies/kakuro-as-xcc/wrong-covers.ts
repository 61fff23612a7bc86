import { cellItem, type Encoding } from '../../encode/encoding.ts';
import { encodeWithTiles } from '../../encode/tiles.ts';
import { isSolution } from '../../puzzle/check.ts';
import { groupRepeating } from '../../puzzle/clues.ts';
import type { Puzzle, Solution } from '../../puzzle/model.ts';
import { findCovers } from '../../xcc/algorithm-c.ts';
import type { Use } from '../../xcc/problem.ts';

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

/**
 * A wrong encoding, which the essay lets the reader take apart. Each set of each run is a secondary
 * item, coloured by the cell's digit. That makes cells that share a set share a digit too.
 */
export function encodeWronglyByDigit(puzzle: Puzzle): Encoding {
  const { meanings, tiles, decode } = encodeWithTiles(puzzle, { absorbers: false });
  const setItem = ({ group, set }: { group: number; set: number }): string => `set ${group} ${set}`;
  return {
    problem: {
      primary: puzzle.cells.map((_, cell) => cellItem(cell)),
      secondary: [...new Set(tiles.map(setItem))],
      options: meanings
        .filter((meaning) => meaning.kind === 'cell')
        .map(({ cell, digit, colourings }) => [
          cellItem(cell),
          ...colourings.map((run): Use => [setItem(run), String(digit)]),
        ]),
    },
    decode,
  };
}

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
