import { expect, test } from 'vitest';
import {
  findCovers,
  formatPuzzle,
  parseCoverProblem,
  parsePuzzle,
  solveAll,
  solveByExactCover,
  UnfinishedError,
} from '../../src/lib/index.ts';
import { smallPuzzle } from '../support/arbitraries.ts';
import { allByMiniZinc, hasMiniZinc } from '../support/minizinc.ts';
import { bundled, twoByTwo } from '../support/puzzles.ts';

const EVERYTHING = parsePuzzle(String.raw`
#   7\ 11\
\3  .  .
\11 .  7
#   .  .

cage P sum 7 r1c1 r1c2 r2c1
cage Q product 21 r2c2 r3c1 r3c2`);
const SAMPLES = Array.from({ length: 12 }, (_, seed) =>
  smallPuzzle(seed, { extras: true, mostCells: 6 }),
);
const sorted = (solutions) => solutions.map((digits) => digits.join('')).sort();

test.skipIf(!hasMiniZinc)(
  'MiniZinc finds our solutions, with givens, unclued runs and cages',
  () => {
    for (const puzzle of [
      EVERYTHING,
      twoByTwo('10 10 / 10 10'),
      twoByTwo('3 7 / 4 7'),
      ...SAMPLES,
    ]) {
      const output = allByMiniZinc(formatPuzzle(puzzle, 'minizinc'));
      const theirs = [...output.matchAll(/\[([\d, ]+)\]/g)].map(([, digits]) => digits.split(', '));
      expect(output).toMatch(/==========|UNSATISFIABLE/);
      expect(sorted(theirs)).toEqual(sorted(solveAll(puzzle, Infinity)));
    }
  },
);

test('the covers of the DLX text spell out the solutions', () => {
  for (const puzzle of [EVERYTHING, twoByTwo('10 10 / 10 10'), twoByTwo('3 7 / 4 7')]) {
    const problem = parseCoverProblem(formatPuzzle(puzzle, 'dlx'));
    const answers = findCovers(problem).covers.map((cover) =>
      puzzle.cells.map(({ row, col }) => {
        const option = cover
          .map((each) => problem.options[each])
          .find((uses) => uses.includes(`r${row}c${col}`));
        return option.find((use) => /=\d$/.test(use)).at(-1);
      }),
    );
    expect(sorted(answers)).toEqual(sorted(solveAll(puzzle, Infinity)));
  }
});

test('DLX text refuses a run with more sets than colours, and says where', () => {
  expect(() => formatPuzzle(parsePuzzle('\\ # # # #\n# . . . .'), 'dlx')).toThrow(
    'row 1, column 1 has 126 sets',
  );
});

test.each([solveAll, solveByExactCover])('a search past its budget says so (%#)', (solve) => {
  expect(() => solve(bundled('four-by-four'), 2, { budget: 5 })).toThrow(UnfinishedError);
  expect(solve(bundled('four-by-four'), 2, { budget: 1e6 })).toHaveLength(1);
});

test('asking for more solutions than can be held is refused', () => {
  const apart = parsePuzzle(`\\${' #'.repeat(199)}\n${'# . '.repeat(100)}`);
  expect(() => solveAll(apart, Infinity)).toThrow('more than can be held');
});
