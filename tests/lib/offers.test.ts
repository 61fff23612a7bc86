import { expect, test } from 'vitest';
import { withChange } from '../../src/lib/diagnose/mends.ts';
import { offersFor } from '../../src/lib/diagnose/offers.ts';
import { nudgedClue } from '../../src/lib/puzzle/changes.ts';
import { verdictOf } from '../../src/lib/search/verdict.ts';
import { clueEdit, puzzleAfter } from '../../src/widgets/kit/model/edits.ts';
import { teaching } from '../support/puzzles.ts';

function offersAfter(original, edited, clue) {
  const puzzle = puzzleAfter(original, clueEdit(original, edited, clue));
  const { obstacle } = verdictOf(puzzle);
  return { puzzle, ...offersFor({ puzzle, obstacle, edited, earlier: [original] }) };
}

const product = { kind: 'product', name: 'A', clue: 14, cells: [0, 3] };

test('a mend says which digits it would move', () => {
  expect(offersAfter(teaching, 1, 12).found).toEqual([
    { group: 4, clue: 12, gives: 'one', moves: [{ cell: 3, by: 1 }] },
  ]);
});

test.each([
  ['a contradiction', 16],
  ['a product that cannot be made', 11],
])('a cage changed to %s has mends that work', (_, clue) => {
  const { puzzle, found } = offersAfter(
    { ...teaching, cages: [product] },
    teaching.runs.length,
    clue,
  );
  expect(found).toContainEqual({ group: teaching.runs.length, clue: 14, gives: 'one', moves: [] });
  for (const mend of found) expect(verdictOf(withChange(puzzle, mend)).kind).toBe(mend.gives);
});

test.each([
  [10, 1, 12],
  [11, -1, 10],
  [14, -2, 10],
  [14, 0, 14],
  [72, 1, 72],
])('a product of %i nudged by %i is %i', (clue, steps, next) => {
  expect(nudgedClue(product, clue, steps)).toBe(next);
});
