import { expect, test } from 'vitest';
import { formatPuzzle } from '../../src/lib/index.ts';
import { puzzleNamed } from '../../src/content/puzzles.ts';
import { balanceFrame } from '../../src/lib/narration/story/search/balance-frame.ts';
import { backUp, guessFrame, UNGUESSED } from '../../src/lib/narration/story/search/guess-frame.ts';
import { isSound } from '../../src/lib/narration/story/search/guessing.ts';
import { searchStory } from '../../src/lib/narration/story/search/search-story.ts';
import { strengthFrame } from '../../src/lib/narration/story/propagation/strength-frame.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { squareWithTypo } from '../../src/lib/design/squares.ts';
import { digitsOf } from '../../src/lib/digits/digit-set.ts';
import { cluesOf, withClue, withClues } from '../../src/lib/puzzle/clues.ts';
import { recordSearch } from '../../src/lib/search/search-record.ts';
import { Session } from '../../src/widgets/kit/session/session.ts';
import { openChanges } from '../../src/widgets/kit/catalogue/open.ts';
import { drawn, figureAt, nonsenseIn } from '../support/figures.ts';

const square = puzzleNamed('four-by-four');
const unclued = withClues(square, cluesOf(square).fill(null));
const said = ({ sentence }) => plainText(sentence).replaceAll('\u00a0', ' ');

test.each([
  [square, undefined, 'and one solution'],
  [unclued, undefined, 'A second solution has turned up'],
  [puzzleNamed('teaching'), undefined, 'single node. Propagation fills in the rest'],
  [withClue(square, 0, 45), undefined, 'So there is no solution'],
  [squareWithTypo(3, 1).puzzle, undefined, 'and nothing else. So there is no solution'],
  [squareWithTypo(6, 1).puzzle, 100_000, /first 1,000 nodes .* cannot say whether there is a/],
])('the search tree is summed up truly, case %#', (puzzle, budget, words) => {
  const story = searchStory(puzzle, recordSearch(puzzle, 'exact', budget));
  expect(story.lastStep).toBeLessThanOrEqual(1000);
  expect(said(story.frameAt(story.lastStep))).toMatch(words);
});

test('a patch whose difference is no digit shows that there is no solution', () => {
  const [bridge, runs] = [puzzleNamed('bridge'), [0, 1, 2, 6, 7, 8]];
  const after = (clue) => said(balanceFrame(withClue(bridge, 0, clue), runs));
  expect(after(9)).toContain('so it is 41 − 35 = 6');
  expect(after(13)).toContain('45 − 35 = 10. No cell can hold that');
  expect(after(null)).toContain('cannot be counted');
  expect(balanceFrame(withClue(bridge, 0, 9), [...bridge.runs.keys()]).outcome).toBe(
    'contradiction',
  );
});

test('nobody is asked to guess, or told of a stall, where there is a contradiction', () => {
  const impossible = withClue(square, 0, 45);
  expect(said(guessFrame(impossible, UNGUESSED))).toContain('the puzzle has no solution');
  expect(strengthFrame(impossible, 'union').title).toBe('Contradiction');
});

test('a false disproof is refused, even among countless solutions', () => {
  const path = [{ cell: 0, digit: 1, isDisproved: true }];
  expect(isSound(unclued, { path, withdrawn: null })).toBe(false);
});

/** Every path of so many moves in the first release, whose Back up struck any guess. */
function firstReleasePaths(path, moves) {
  if (moves === 0) return [path];
  const { candidates, outcome } = guessFrame(square, { path, withdrawn: null });
  const open = outcome
    ? []
    : [...candidates.keys()].filter((cell) => digitsOf(candidates[cell]).length > 1);
  const guesses = [open[0], open[3]].flatMap((cell) =>
    digitsOf(candidates[cell] ?? 0).map((digit) => [...path, { cell, digit, isDisproved: false }]),
  );
  const latest = path.findLastIndex(({ isDisproved }) => !isDisproved);
  const backed =
    latest < 0 ? [] : [[...path.slice(0, latest), { ...path[latest], isDisproved: true }]];
  return [path, ...[...guesses, ...backed].flatMap((next) => firstReleasePaths(next, moves - 1))];
}

test('every guess link of the first release opens, and a right guess is not struck', async () => {
  const { entry, built } = await figureAt('search/guess');
  const open = async (path) => (await openChanges(entry, built, { path }, 1)).changes;
  for (const path of firstReleasePaths([], 5)) {
    const opened = await open(path);
    if (isSound(square, { path, withdrawn: null })) expect(opened).toEqual({ path });
  }
  expect(await open([{ cell: 0, digit: 2, isDisproved: true }])).toEqual(
    backUp(square, [{ cell: 0, digit: 2, isDisproved: false }]),
  );
});

test.each([
  'propagation/any-order',
  'propagation/strengths',
  'search/guess',
  'search/tree',
  'search/tree-sizes',
  'search/region',
])('%s takes other puzzles, and its clicker keeps to its schema on them', async (key) => {
  const { entry, built } = await figureAt(key);
  const others = ['newspaper', 'pentomino-warm-up', 'two-answers', 'bridge'].map(puzzleNamed);
  for (const puzzle of [...others, unclued, withClue(square, 0, 45)]) {
    const own = formatPuzzle(puzzle);
    const session = new Session(await openChanges(entry, built, { own }, built.version));
    for (let click = 0; click < 2; click++) {
      expect(nonsenseIn(drawn(built, session))).toEqual([]);
      session.click(entry, 'forward');
    }
    const { changes } = session.value.now;
    expect((await openChanges(entry, built, { ...changes, own }, built.version)).changes).toEqual(
      changes,
    );
  }
});
