import { expect, test } from 'vitest';
import { only, setOf } from '../../src/lib/digits/digit-set.ts';
import { Guesser } from '../../src/lib/search/guesser.ts';

const CELLS = [0, 1, 2];
const threeOpenCells = () => [setOf([1, 2]), setOf([1, 2, 3]), setOf([1, 2, 3, 4])];

test('a cell whose guess failed goes first until it is settled', () => {
  const candidates = threeOpenCells();
  const guesser = new Guesser(candidates);
  expect(guesser.chooseCell(CELLS)).toBe(0);
  guesser.blame([2]);
  candidates[0] = setOf([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(guesser.chooseCell(CELLS)).toBe(0);
  candidates[0] = only(1);
  expect(guesser.chooseCell(CELLS)).toBe(2);
});

test('recent failures outweigh many old ones', () => {
  const guesser = new Guesser(threeOpenCells());
  for (let failure = 0; failure < 1000; failure++) guesser.blame([0]);
  for (let failure = 0; failure < 100; failure++) guesser.blame([2]);
  expect(guesser.chooseCell(CELLS)).toBe(2);
});

test('a cell is still chosen after its weight has faded to nothing', () => {
  const candidates = threeOpenCells();
  const guesser = new Guesser(candidates);
  for (let failure = 0; failure < 100_000; failure++) guesser.blame([0]);
  expect(guesser.weightOf([1, 2])).toBe(0);
  candidates[0] = only(1);
  expect(guesser.chooseCell(CELLS)).toBe(1);
});
