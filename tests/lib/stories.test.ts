import { describe, expect, test } from 'vitest';
import { TEACHING_ROUTE } from '../../src/widgets/chapters/by-hand/teaching-route.ts';
import { digitsOf, has } from '../../src/lib/digits/digit-set.ts';
import { propagate } from '../../src/lib/index.ts';
import { findRun } from '../../src/lib/puzzle/lookup.ts';
import { entriesFrame } from '../../src/lib/narration/story/play/entries-frame.ts';
import { handStory } from '../../src/lib/narration/story/hand/hand-story.ts';
import { rippleStory } from '../../src/lib/narration/story/propagation/ripple-story.ts';
import { strengthFrame } from '../../src/lib/narration/story/propagation/strength-frame.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { bundled, changed, teaching } from '../support/puzzles.ts';

const framesOf = (story) =>
  Array.from({ length: story.lastStep + 1 }, (_, step) => story.frameAt(step));
const wordsOf = ({ sentence }) => plainText(sentence).replaceAll('\u00a0', ' ');
const marksOf = ({ candidates }) =>
  candidates.map((set) => (set === 511 ? '.' : digitsOf(set).join(''))).join(' ');

describe('the walkthrough', () => {
  test('takes the nine steps of its route', () => {
    const frames = framesOf(handStory(teaching, TEACHING_ROUTE));
    expect(frames.map(marksOf)).toEqual([
      '. . . . . .',
      '124 . 124 . 124 .',
      '124 12 124 . 124 .',
      '12 12 124 . 124 .',
      '12 12 124 . 1 13',
      '2 12 24 . 1 3',
      '2 12 24 . 1 3',
      '2 1 24 . 1 3',
      '2 1 4 . 1 3',
      '2 1 4 7 1 3',
    ]);
    expect(wordsOf(frames[4])).toMatch(/The only digit they share is 1/);
    expect(wordsOf(frames[5])).toMatch(/4 − 1 = 3\. 7 down has its 1, which leaves 2 and 4/);
    expect(frames[0].shelves.map(({ sets }) => digitsOf(sets[0].digits).join(''))).toEqual([
      '12',
      '13',
      '124',
    ]);
    expect(wordsOf(frames[2])).toMatch(/What does that mean for the 4 in the top left cell\?$/);
    expect(wordsOf(frames[6])).toBe('The top left cell has only 2 left. Write it in large.');
    expect(wordsOf(frames[9])).toMatch(/11 across checks it: 4 \+ 7 = 11\.$/);
  });

  test('finds its own way to the contradiction when a clue is changed', () => {
    const last = framesOf(handStory(changed(teaching, '11 across', 12))).at(-1);
    expect(last.outcome).toBe('contradiction');
    expect(wordsOf(last)).toBe(
      '11 down has reached 8 + 3 = 11 already, with a cell still to fill.',
    );
  });

  test('refuses a route that does not fit the puzzle', () => {
    expect(() => handStory(teaching, [[{ use: 'magic-block', on: '11 down' }]])).toThrow(
      /finds nothing/,
    );
  });
});

test.each([
  [
    [2, null, null, null],
    'That breaks the no-repeat rule',
    /4 down has 2 so far, so its last cell would need another 2/,
  ],
  [[1, 1, null, null], 'That breaks the no-repeat rule', /3 across has more than one 1/],
  [[1, 4, null, null], 'That breaks the sum rule', /3 across comes to 1 \+ 4 = 5, not 3/],
  [[5, null, null, null], 'That breaks the sum rule', /3 across has reached 5 already/],
  [[null, 1, null, null], 'No rule broken yet', /Three cells to go/],
  [[1, 2, 3, 4], 'Solved', /Every run adds up, and no digit repeats/],
])('the entries %j are judged: %s', (entries, title, words) => {
  const frame = entriesFrame(bundled('two-by-two'), entries, 0);
  expect(frame.title).toBe(title);
  expect(wordsOf(frame)).toMatch(words);
});

test.each([
  ['staircase', 'union'],
  ['second-staircase', 'union'],
  ['second-staircase', 'combinations'],
  ['four-by-four', 'combinations'],
])('on %s, the digit shown as beyond %s is one that a stronger rule strikes', (name, strength) => {
  const puzzle = bundled(name);
  const { candidates, blindSpot } = strengthFrame(puzzle, strength);
  const stronger = propagate(puzzle, { strength: blindSpot.struckBy }).candidates;
  expect([candidates, stronger].map((each) => has(each[blindSpot.cell], blindSpot.digit))).toEqual([
    true,
    false,
  ]);
});

test('one clue sets off a ripple that solves the larger board', () => {
  const puzzle = bundled('ripple');
  const frames = framesOf(rippleStory(puzzle, [findRun(puzzle, '4 across')], 'exact'));
  expect(wordsOf(frames[0])).toMatch(/leaves 32 cells open/);
  expect(frames.at(-1).outcome).toBe('solved');
});
