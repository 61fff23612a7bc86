import { expect, test } from 'vitest';
import { InvalidFigureState, openChanges } from '../../src/widgets/kit/catalogue/open.ts';
import { figureAt } from '../support/figures.ts';

const SMALL = '# 6\\ 10\\ #\n\\5 . . 14\\\n\\19 . . .\n# \\6 . .\n';
const edit = (clues) => ({ clues, spot: null });
const guess = (cell, digit, isDisproved = false) => ({ cell, digit, isDisproved });

async function open(key, state) {
  const { entry, built } = await figureAt(key);
  return openChanges(entry, built, state, 1);
}

test.each([
  ['guesses past a solution', 'search/guess', { path: [guess(7, 6), guess(0, 2)] }],
  ['takes back a digit that is no candidate', 'search/guess', { withdrawn: { cell: 0, digit: 9 } }],
  ['counts a run twice', 'search/region', { runs: [0, 0] }],
  ['edits the other puzzle', 'search/swap', { edits: [edit(Array(18).fill(45))] }],
  ['ends an attempt early', 'propagation/any-order', { endings: [[0]] }],
  ['counts past the last puzzle', 'propagation/strengths', { rung: 5 }],
  ['holds text that is no puzzle', 'propagation/sandbox', { pasted: 'half a puzzle' }],
  [
    'edits clues that its puzzle lacks',
    'propagation/sandbox',
    { pasted: SMALL, edits: [edit([5])] },
  ],
])('a link that %s is refused', async (_, key, state) => {
  await expect(open(key, state)).rejects.toThrow(InvalidFigureState);
});

test('the sandbox checks edits against the pasted puzzle', async () => {
  const state = { pasted: SMALL, edits: [edit([5, 19, 6, 6, 10, 13])] };
  expect((await open('propagation/sandbox', state)).changes).toMatchObject(state);
});
