import { expect, test } from 'vitest';
import { tinyPuzzles } from '../../src/lib/design/tiny.ts';
import { readCode } from '../../src/lib/design/worksheet-code.ts';
import { likenessOf } from '../../src/lib/design/worksheet-puzzles.ts';
import { USUAL_SET } from '../../src/lib/design/worksheet-set.ts';
import { formatPuzzle, solveAll } from '../../src/lib/index.ts';
import { makeWorksheets } from '../../src/lib/narration/worksheets.ts';
import { twoByTwo } from '../support/puzzles.ts';

const pileOf = (changes) => makeWorksheets({ ...USUAL_SET, seed: 1, ...changes }, () => {});

test.each([
  [2, 2, 10, 80],
  [2, 2, 20, 580],
  [2, 3, 10, 180],
  [3, 3, 10, 2266],
])(
  'the %i×%i puzzles with clues up to %i are those of the census',
  (rows, cols, maxClue, count) => {
    expect([...tinyPuzzles({ rows, cols, maxClue, seed: 1 })]).toHaveLength(count);
  },
);

test.each(['2×2', '3×2', 'staircase', 'larger'])('no puzzle repeats in a set of %s', (shape) => {
  const { sheets, problem } = pileOf({ shape, side: 4, maxClue: 10, count: 40 });
  expect(problem).toBeUndefined();
  expect(new Set(sheets.map(({ puzzle }) => formatPuzzle(puzzle))).size).toBe(40);
  expect(sheets[0].label).toBe('easy');
  expect(sheets.at(-1).label).toBe(['2×2', '3×2'].includes(shape) ? 'medium' : 'hard');
});

/** The answer as rows of digits, in each of its eight positions. One answer has one set of clues. */
function positionsOf({ puzzle, answer }) {
  let rows = Array.from({ length: puzzle.rows }, () => new Array(puzzle.cols).fill(0));
  puzzle.cells.forEach(({ row, col }, cell) => (rows[row - 1][col - 1] = answer[cell]));
  return Array.from({ length: 8 }, (_, turn) => {
    rows = turn % 2 ? rows.toReversed() : rows[0].map((_, col) => rows.map((row) => row[col]));
    return rows.join(' ');
  });
}
const countUnlike = (sheets) => new Set(sheets.map((each) => positionsOf(each).sort()[0])).size;

test('a printed set keeps its turned puzzle, and a new one has none', () => {
  const { set } = readCode('22E06-10-000001-91');
  expect(countUnlike(pileOf(set).sheets)).toBeLessThan(6);
  expect(countUnlike(pileOf({ ...set, edition: 2 }).sheets)).toBe(6);
});

test.each([
  ['2×2', 2, 2],
  ['3×2', 2, 3],
  ['staircase', 3, 3],
])('a set of %s has a puzzle turned only when there are no others', (shape, rows, cols) => {
  const all = [...tinyPuzzles({ rows, cols, maxClue: 10, seed: 1 })];
  expect(new Set(all.map(({ puzzle }) => likenessOf(puzzle))).size).toBe(countUnlike(all));
  for (const level of ['easy', 'medium', 'rising']) {
    const suited = all.filter(({ grade }) => level === 'rising' || grade.level === level);
    for (const count of [6, 40]) {
      const { sheets } = pileOf({ shape, level, count, maxClue: 10, seed: count });
      expect(sheets).toHaveLength(Math.min(count, suited.length));
      expect(countUnlike(sheets)).toBe(Math.min(count, countUnlike(suited)));
    }
  }
});

test('a set of larger puzzles has none turned', () => {
  const order = { side: 4, maxClue: 10, level: 'easy', count: 40, seed: 5 };
  expect(countUnlike(pileOf({ ...order, edition: 1 }).sheets)).toBeLessThan(40);
  expect(countUnlike(pileOf(order).sheets)).toBe(40);
});

test('asking for more than exist gives them all, and says how many', () => {
  const pile = pileOf({ shape: '2×2', maxClue: 10, level: 'medium', count: 40 });
  expect(pile.sheets).toHaveLength(24);
  expect(pile.problem).toMatch('There are only 24 medium 2×2 puzzles with clues up to 10.');
  expect(pileOf({ shape: '3×2', level: 'hard' }).problem).toMatch('There are no hard 3×2 puzzles.');
});

test.each([
  ['none', 0],
  ['some', 1],
  ['many', 3],
])('starters (%s) are digits of the answer', (starters, count) => {
  for (const { puzzle, answer } of pileOf({ shape: 'staircase', starters }).sheets) {
    expect(puzzle.cells.filter(({ given }) => given !== null)).toHaveLength(count);
    expect(solveAll(puzzle, 2)).toEqual([answer]);
  }
});

test('the teacher’s own puzzle makes a sheet only if it has one solution', () => {
  expect(pileOf({ puzzle: twoByTwo('3 7 / 4 6') }).sheets[0].answer).toEqual([1, 2, 3, 4]);
  expect(pileOf({ puzzle: twoByTwo('10 10 / 10 10') }).problem).toMatch('more than one solution');
});
