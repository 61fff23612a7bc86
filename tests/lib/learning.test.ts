import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/content/puzzles.ts';
import { openLayout } from '../../src/lib/design/squares.ts';
import { solveAll, solveClauses } from '../../src/lib/index.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { withClue } from '../../src/lib/puzzle/clues.ts';
import { stagesOf } from '../../src/lib/studies/learning/clause-kinds.ts';
import { conflictNumbered } from '../../src/lib/studies/learning/conflict.ts';
import { encoded } from '../../src/lib/studies/learning/encoded.ts';
import { isFiring, jumpFrame, watchSearch } from '../../src/lib/studies/learning/jumps.ts';
import { mistakeStory, mistakeTree } from '../../src/lib/studies/learning/mistakes.ts';
import { answerIn, race } from '../../src/lib/studies/learning/race.ts';
import { unitStory } from '../../src/lib/studies/learning/unit-story.ts';
import { clauseSentence } from '../../src/lib/studies/learning/words.ts';

const MISTAKES = encoded(puzzleNamed('same-mistake'));
const framesOf = ({ lastStep, frameAt }) =>
  Array.from({ length: lastStep + 1 }, (_, step) => frameAt(step));

test('the commonest mistake is a 4 in row 2, column 2, which no solution has', () => {
  const frames = framesOf(mistakeStory(MISTAKES, mistakeTree(MISTAKES)));
  const { alike, position } = frames[1];
  expect(alike).toHaveLength(Math.max(...frames.map((frame) => frame.alike.length)));
  const [{ cell, digit }, ...others] = position.placed.filter(({ isIdle }) => !isIdle);
  expect([MISTAKES.puzzle.cells[cell], digit, others]).toMatchObject([{ row: 2, col: 2 }, 4, []]);
});

test('each dead end’s cause is enough to leave no solution', () => {
  for (const { deadEnd } of mistakeTree(MISTAKES).nodes.filter((node) => node.deadEnd)) {
    const clauses = [...MISTAKES.clauses, ...deadEnd.cause.map((literal) => [literal])];
    expect(solveClauses({ ...MISTAKES, clauses }).status).toBe('unsatisfiable');
  }
});

test('the clauses of a run leave just its arrangements', () => {
  const survivors = stagesOf(encoded(withClue(openLayout(1, 2), 0, 6))).map(
    (stage) => stage.survivors,
  );
  expect(survivors.slice(0, 5)).toEqual([2 ** 20, 511 * 511 * 4, 81 * 4, 72 * 4, 72 * 3]);
  expect(survivors.slice(-2)).toEqual([4, 4]);
});

test.each([
  ['teaching', 'solved'],
  ['four-by-four', 'stalled'],
  ['pentomino-warm-up', undefined],
])(
  'unit propagation on %s never strikes a digit of the answer, and always has words',
  (name, outcome) => {
    const puzzle = puzzleNamed(name);
    const [answer] = solveAll(puzzle, 1);
    const frames = framesOf(unitStory(encoded(puzzle)));
    for (const { candidates, sentence } of frames) {
      expect(answer.every((digit, cell) => candidates[cell] & (1 << (digit - 1)))).toBe(true);
      expect(plainText(sentence)).not.toMatch(/undefined|NaN/);
    }
    if (outcome) expect(frames.at(-1).outcome).toBe(outcome);
  },
);

test('a clue with no set is a conflict, in words', () => {
  const { sentence } = framesOf(unitStory(encoded(withClue(puzzleNamed('teaching'), 0, 2)))).at(-1);
  expect(plainText(sentence)).toContain('2 across has no set left');
});

test('the first conflict passes over the second of the guesses 1, 2 and 3', () => {
  const encoding = encoded(puzzleNamed('first-conflict'));
  const { guesses, cuts, taken } = conflictNumbered(encoding, 0);
  expect(guesses.map(({ literal }) => literal)).toEqual([1, 9 + 2, 27 + 3]);
  expect(cuts[taken].level).toBe(1);
  expect(plainText(clauseSentence(encoding, cuts[taken].clause)).replaceAll('\u00a0', ' ')).toBe(
    'In 10 down, the top cell is 6, or the middle cell is not 3, or the set is 2 + 3 + 5.',
  );
});

test('learning jumps to the start for the 4, and its first lesson fires at the next guess', () => {
  const search = watchSearch(MISTAKES, true);
  expect(plainText(jumpFrame(MISTAKES, search, 8).sentence)).toContain('Back to the start');
  expect(search.lessons[1]).toEqual([-(9 * 4 + 4)]);
  expect(search.nodes.findIndex(isFiring)).toBe(9);
  expect(jumpFrame(MISTAKES, search, 9).lesson).toBe(0);
  expect(search.nodes[9].move).toEqual(search.nodes[1].move);
});

test('both searches of a race find the solution, and draw a dead end for each conflict', () => {
  const { puzzle } = MISTAKES;
  const { plain, learning } = race(puzzle);
  for (const { model, nodes, conflicts } of [plain, learning]) {
    expect([answerIn(puzzle, model)]).toEqual(solveAll(puzzle, 2));
    expect(nodes.filter(({ outcome }) => outcome === 'contradiction')).toHaveLength(conflicts);
  }
  expect(learning.conflicts).toBeLessThan(plain.conflicts);
});
