import { expect, test } from 'vitest';
import { nudgedDigit } from '../../src/lib/puzzle/changes.ts';
import { clueEdit, digitEdit, withEdit } from '../../src/widgets/kit/model/edits.ts';
import { teaching } from '../support/puzzles.ts';

const ANSWER = [2, 1, 4, 7, 1, 3];

test('changes in a row to one clue are undone together', () => {
  const edits = [
    clueEdit(teaching, 1, 12),
    clueEdit(teaching, 1, 13),
    clueEdit(teaching, 0, 4),
  ].reduce(withEdit, []);
  expect(edits.map(({ spot }) => spot)).toEqual(['group:1', 'group:0']);
  expect(JSON.parse(JSON.stringify(edits))).toEqual(edits);
});

test('a digit takes its two clues with it', () => {
  expect(digitEdit(teaching, ANSWER, 3, 8).clues).toEqual([3, 12, 4, 7, 12]);
});

test('nudging a digit passes over those that would repeat', () => {
  expect([1, 2, -1].map((steps) => nudgedDigit(teaching, ANSWER, 0, steps))).toEqual([3, 5, 2]);
});
