import { expect, test } from 'vitest';
import {
  allClues,
  cluesOfLength,
  forcingPairs,
  isMagic,
  range,
  requiredDigits,
  setsOfClue,
  tally,
} from '../../src/lib/digits/clue.ts';
import { digitsOf, productOf, setOf } from '../../src/lib/digits/digit-set.ts';
import { setsOfLength, setsWithProduct } from '../../src/lib/digits/sum-table.ts';
import { dualClue, dualDigit, leftOutClue, leftOutSet } from '../../src/lib/digits/symmetry.ts';
import { parseAnswered } from '../../src/lib/formats/parse.ts';
import { combinations, solveAll } from '../../src/lib/index.ts';
import { dualPuzzle } from '../../src/lib/studies/sum-table/dual.ts';
import { waysIn, wayInFrame } from '../../src/lib/narration/story/hand/way-in.ts';
import {
  describeCertainties,
  describeClue,
  describeSlack,
} from '../../src/lib/narration/words/clues.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { CONVENTIONS } from '../../src/lib/studies/sum-table/table-counts.ts';
import {
  describeResult,
  magicBlocks,
  NO_FILTERS,
} from '../../src/lib/studies/magic-blocks/magic-blocks.ts';
import { bundledText } from '../support/puzzles.ts';

test('the table has 120 clues, or 129, or 127, by which one-cell runs are let in', () => {
  expect(Object.values(CONVENTIONS).map(tally)).toEqual([
    { clues: 120, magic: 34, sets: 502 },
    { clues: 129, magic: 43, sets: 511 },
    { clues: 127, magic: 41, sets: 509 },
  ]);
});

test('the most sets is 12, at 20 in four and 25 in five', () => {
  expect(allClues().filter((clue) => setsOfClue(clue).length >= 12)).toEqual([
    { sum: 20, length: 4 },
    { sum: 25, length: 5 },
  ]);
  expect(combinations(20, 4)).toHaveLength(12);
});

test('combinations lists sets in order, and none for an impossible clue', () => {
  expect(combinations(9, 3)).toEqual([
    [1, 2, 6],
    [1, 3, 5],
    [2, 3, 4],
  ]);
  for (const [sum, length] of [
    [2, 2],
    [46, 9],
    [5, 0],
    [45, 10],
    [-1, 2],
    [3.5, 2],
  ])
    expect(combinations(sum, length)).toEqual([]);
});

test('the magic blocks are the two lowest and two highest sums, and all of lengths 8 and 9', () => {
  for (const length of range(2, 7)) {
    const clues = cluesOfLength(length);
    expect(clues.filter(isMagic)).toEqual([...clues.slice(0, 2), ...clues.slice(-2)]);
  }
  expect([8, 9].map((length) => cluesOfLength(length).filter(isMagic).length)).toEqual([9, 1]);
});

test('31 other clues have a digit in all their sets', () => {
  expect(allClues().filter((clue) => !isMagic(clue) && requiredDigits(clue) !== 0)).toHaveLength(
    31,
  );
});

test('five digits have 79 products, with at most three sets each', () => {
  const products = [...new Set(setsOfLength(5).map(productOf))];
  expect(products).toHaveLength(79);
  expect(Math.max(...products.map((product) => setsWithProduct(product, 5).length))).toBe(3);
});

test('flipping maps the sets of every clue onto those of its dual', () => {
  const dualSet = (set) => setOf(digitsOf(set).map(dualDigit));
  for (const clue of allClues(1))
    expect(setsOfClue(clue).map(dualSet).sort()).toEqual(setsOfClue(dualClue(clue)).toSorted());
});

test('the digits left out pair the lengths 2 to 7', () => {
  for (const clue of range(2, 7).flatMap(cluesOfLength)) {
    expect(leftOutClue(clue)).toEqual({ sum: 45 - clue.sum, length: 9 - clue.length });
    expect(setsOfClue(clue).map(leftOutSet).sort()).toEqual(
      setsOfClue(leftOutClue(clue)).toSorted(),
    );
  }
});

test('the dual puzzle has the flipped answer as its only solution', () => {
  const { puzzle } = dualPuzzle(parseAnswered(bundledText('teaching')));
  expect(puzzle.runs.map(({ clue }) => clue)).toEqual([17, 9, 16, 23, 19]);
  expect(solveAll(puzzle, 2)).toEqual([[8, 9, 6, 3, 9, 7]]);
});

test('the forcing pairs are those whose sets share one digit', () => {
  const digits = ({ sum, length }) => new Set(combinations(sum, length).flat());
  const expected = allClues().flatMap((a) =>
    allClues()
      .filter((b) => digits(a).intersection(digits(b)).size === 1)
      .map((b) => [a, b]),
  );
  expect(forcingPairs()).toEqual(expected);
  expect(expected).toContainEqual([
    { sum: 6, length: 2 },
    { sum: 14, length: 2 },
  ]);
});

test.each([
  [describeClue, 2, 2, /cannot be made: two different digits add up to at least 3 and at most 17/],
  [describeClue, 46, 9, /nine different digits always add up to 45/],
  [describeSlack, 11, 4, /one step up .* only the 4 had/],
  [describeSlack, 29, 4, /one step down .* only the 6 had/],
  [describeSlack, 38, 8, /45.−.38.=.7\./],
  [describeCertainties, 22, 3, /must hold 9, and cannot hold 1, 2, 3 or 4/],
])('%o on %i in %i', (describe, sum, length, words) => {
  expect(plainText(describe({ sum, length }))).toMatch(words);
});

test('the browser filters by sum and by digits held and lacked', () => {
  const found = (filters) =>
    magicBlocks({ ...NO_FILTERS, ...filters }).map(({ sum, length }) => `${sum}/${length}`);
  expect(found({ sum: '16' })).toEqual(['16/2', '16/5']);
  expect(found({ holds: setOf([7]), lacks: setOf([1, 8]) })).toEqual(['16/2']);
  expect(plainText(describeResult({ ...NO_FILTERS, sum: '46' }))).toMatch(
    /at least 3 and at most 45/,
  );
  expect(plainText(describeResult({ ...NO_FILTERS, sum: '20', length: 4 }))).toBe(
    '20 in four has 12 sets.',
  );
});

test('each way in gives the digit of the answer', () => {
  const { puzzle, answer } = parseAnswered(bundledText('way-in'));
  expect(waysIn(puzzle)).toHaveLength(6);
  for (const cell of waysIn(puzzle))
    expect(plainText(wayInFrame(puzzle, [cell]).sentence)).toContain(`Only ${answer[cell]} suits`);
});
