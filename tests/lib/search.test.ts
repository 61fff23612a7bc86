import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { squareWithTypo } from '../../src/lib/design/squares.ts';
import { isSingle } from '../../src/lib/digits/digit-set.ts';
import { sumRange } from '../../src/lib/digits/sum-table.ts';
import { hasUniqueSolution, parsePuzzle, propagate, solveAll } from '../../src/lib/index.ts';
import { STRENGTHS } from '../../src/lib/propagate/strength.ts';
import { isSolution } from '../../src/lib/puzzle/check.ts';
import { withClue } from '../../src/lib/puzzle/clues.ts';
import { unequalTotals } from '../../src/lib/puzzle/regions.ts';
import { findBridges } from '../../src/lib/search/bridges.ts';
import { countSolutions } from '../../src/lib/search/count.ts';
import { totalFixes } from '../../src/lib/diagnose/mends.ts';
import { plainSearch } from '../../src/lib/search/plain-search.ts';
import { runGraphOf } from '../../src/lib/search/run-graph.ts';
import { strongSearch } from '../../src/lib/search/strong-search.ts';
import { verdictOf } from '../../src/lib/search/verdict.ts';
import { balanceFrame } from '../../src/lib/narration/story/search/balance-frame.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { describeCount, describeVerdict } from '../../src/lib/narration/words/verdicts.ts';
import { smallPuzzles } from '../support/arbitraries.ts';
import { bruteForce } from '../support/brute-force.ts';
import { randomDraft, tiledBoard } from '../support/large-puzzles.ts';
import { bundled, changed, openSquare, spelled, teaching, twoByTwo } from '../support/puzzles.ts';

test.each([
  ['3 7 / 4 6', 1],
  ['3 3 / 3 3', 2],
  ['10 10 / 10 10', 8],
  ['3 7 / 4 7', 0],
  ['3 17 / 4 16', 0],
])('%s has %i solutions', (clues, count) => {
  expect(solveAll(twoByTwo(clues), Infinity)).toHaveLength(count);
  expect(hasUniqueSolution(twoByTwo(clues))).toBe(count === 1);
});

test('the limit is kept to, and must be a count', () => {
  expect([0, 3].map((limit) => solveAll(twoByTwo('10 10 / 10 10'), limit).length)).toEqual([0, 3]);
  expect(() => solveAll(teaching, undefined)).toThrow(RangeError);
});

test('the strong search, the plain search and brute force agree', async () => {
  const kinds = fc.record({
    strength: fc.constantFrom(...STRENGTHS),
    branching: fc.constantFrom('first', 'fewest'),
  });
  await fc.assert(
    fc.property(smallPuzzles(), kinds, (puzzle, kind) => {
      const expected = bruteForce(puzzle);
      expect(spelled(solveAll(puzzle, Infinity))).toEqual(spelled(expected));
      expect(spelled(plainSearch(puzzle, { ...kind, limit: Infinity }).solutions)).toEqual(
        spelled(expected),
      );
      expect(new Set(spelled(solveAll(puzzle, 3))).size).toBe(Math.min(3, expected.length));
      expect(verdictOf(puzzle).kind).toBe(['none', 'one'][expected.length] ?? 'several');
    }),
    { numRuns: 1500 },
  );
});

test('the two searches agree on drafts that are large enough for restarts and bridges', () => {
  for (let seed = 0; seed < 150; seed++) {
    const draft = randomDraft(5, 5, seed);
    const [first, last] = [0, draft.runs.length - 1];
    const nudged = withClue(
      withClue(draft, first, draft.runs[first].clue + 1),
      last,
      seed % 4 ? draft.runs[last].clue + 1 : null,
    );
    const plain = plainSearch(nudged, { limit: 3000, budget: 500_000 });
    if (!plain.finished || plain.solutions.length === 3000) continue;
    expect(spelled(solveAll(nudged, Infinity)), `seed ${seed}`).toEqual(spelled(plain.solutions));
  }
});

test('every random draft of newspaper size has a solution found', () => {
  for (let seed = 0; seed < 60; seed++) {
    const puzzle = randomDraft(14, 14, seed);
    const verdict = verdictOf(puzzle);
    expect(verdict.kind).toBe('several');
    expect(verdict.solutions.map((solution) => isSolution(puzzle, solution))).toEqual([true, true]);
  }
});

test('a bridge is an open cell that alone joins two patches', () => {
  const puzzle = bundled('bridge');
  const open = puzzle.cells.map(() => 511);
  expect(findBridges(runGraphOf(puzzle), open, [...open.keys()])).toEqual([9]);
});

test('one wrong clue that drowns the plain search needs no guess from the strong one', () => {
  const { puzzle } = squareWithTypo(6, 1);
  expect(plainSearch(puzzle, { limit: 1, budget: 100_000 }).finished).toBe(false);
  expect(strongSearch(puzzle, { limit: 1 })).toMatchObject({
    solutions: [],
    finished: true,
    guesses: 0,
  });
});

test('a 9×9 of 45s has several solutions, and is counted as "at least"', () => {
  const puzzle = parsePuzzle(openSquare(9, 45));
  expect(verdictOf(puzzle, 5000).kind).toBe('several');
  expect(describeCount(countSolutions(puzzle))).toBe('at least 1,000');
  expect(describeCount(countSolutions(twoByTwo('10 10 / 10 10')))).toBe('8');
});

test('thousands of guesses do not overflow the stack', () => {
  const puzzle = tiledBoard(200, 200, twoByTwo('10 10 / 10 10'));
  expect(solveAll(puzzle, 2)).toHaveLength(2);
  expect(plainSearch(puzzle, { limit: 2 }).guesses).toBeGreaterThan(4000);
});

test('watching a search changes neither its answer nor its counters', () => {
  const puzzle = bundled('four-by-four');
  const nodes = [];
  const watched = plainSearch(puzzle, {
    limit: 2,
    strength: 'union',
    observer() {},
    onNode: (node) => nodes.push(node),
  });
  expect(watched).toEqual(plainSearch(puzzle, { limit: 2, strength: 'union' }));
  expect(nodes).toHaveLength(watched.guesses + 1);
});

test('the totals find the joining cell that propagation leaves open', () => {
  const puzzle = bundled('bridge');
  expect(isSingle(propagate(puzzle).candidates[9])).toBe(false);
  expect(plainText(balanceFrame(puzzle, [0, 1, 2, 6, 7, 8]).sentence)).toMatch(/40.−.35.=.5\.$/);
});

test('a budget that runs out gives no verdict', () => {
  expect(verdictOf(bundled('four-by-four'), 10).kind).toBe('unfinished');
});

test.each([
  [
    changed(teaching, '3 across', 2),
    /^2 across cannot be made: two different digits add up to at least 3 and at most 17/,
  ],
  [changed(teaching, '3 across', 4), /across clues add up to 19 and the down clues to 18/],
  [twoByTwo('3 17 / 4 16'), /no way to fill/],
  [
    parsePuzzle(`\\ ${'# '.repeat(10)}\n# ${'. '.repeat(10)}`),
    /10 cells, and there are only nine digits/,
  ],
])('no solution comes with a reason, case %#', (puzzle, reason) => {
  expect(plainText(describeVerdict(puzzle, verdictOf(puzzle)))).toMatch(reason);
});

describe('changing one clue of the teaching puzzle', () => {
  const edits = teaching.runs.flatMap(({ clue, cells }, run) => {
    const { least, most } = sumRange(cells.length);
    return Array.from({ length: most - least + 1 }, (_, index) => least + index)
      .filter((sum) => sum !== clue)
      .map((sum) => ({ run, puzzle: withClue(teaching, run, sum) }));
  });
  const mendsOf = ({ puzzle, run }) => totalFixes(puzzle, unequalTotals(puzzle)[0], run).found;

  test('breaks it in all 78 ways, of which the union rule misses 26', () => {
    expect(edits.map(({ puzzle }) => bruteForce(puzzle).length)).toEqual(Array(78).fill(0));
    expect(
      edits.filter(({ puzzle }) => propagate(puzzle, { strength: 'union' }).status === 'stalled'),
    ).toHaveLength(26);
  });

  test('has no mend in 17 of them', () => {
    expect(edits.filter((edit) => mendsOf(edit).length === 0)).toHaveLength(17);
  });

  test('to 12 across is mended by 12 down, with one solution', () => {
    expect(mendsOf({ puzzle: changed(teaching, '11 across', 12), run: 1 })).toEqual([
      { group: 4, clue: 12, gives: 'one' },
      { group: 3, clue: 8, gives: 'several' },
    ]);
  });

  test('to nothing leaves the answer as it was', () => {
    for (const run of teaching.runs.keys())
      expect(spelled(solveAll(withClue(teaching, run, null), 2))).toEqual(['214713']);
  });
});
