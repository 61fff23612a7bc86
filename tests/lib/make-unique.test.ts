import { expect, test } from 'vitest';
import { randomAnswer } from '../../src/lib/design/draft.ts';
import { generateAnswered } from '../../src/lib/design/generate.ts';
import { unclued } from '../../src/lib/design/layout.ts';
import { makeUnique } from '../../src/lib/design/make-unique.ts';
import { seededRandom } from '../../src/lib/design/random.ts';
import { cluedFrom, cluesOf, withClue, withClues } from '../../src/lib/puzzle/clues.ts';
import { countMissingClues, withCage, withGiven } from '../../src/lib/puzzle/edit.ts';
import { groupsOf } from '../../src/lib/puzzle/model.ts';
import { hasUniqueSolution } from '../../src/lib/search/solve.ts';
import { describeReclueing } from '../../src/lib/narration/words/reclueing.ts';

const generated = (seed) => generateAnswered({ rows: 6, cols: 6, seed, level: 'medium' }).puzzle;
const drawn = (...rows) => unclued(rows.map((row) => [...row].map((square) => square === '.')));
const shapeOf = (puzzle) => [
  puzzle.cells,
  groupsOf(puzzle).map((group) => ({ ...group, clue: 0 })),
];
const square = withClues(drawn('..', '..'), [10, 10, 10, 10]);

test.each([1, 2, 3])('a random fill keeps its squares, givens and cages (seed %i)', (seed) => {
  const layout = generated(seed);
  const cells = layout.runs[0].cells.slice(0, 2);
  const caged = withCage(layout, { kind: 'product', name: 'A', clue: 1, cells });
  const answer = randomAnswer(caged, seededRandom(seed));
  const draft = withGiven(withGiven(cluedFrom(caged, answer), 5, answer[5]), 9, answer[9]);
  expect(hasUniqueSolution(draft)).toBe(false);

  const made = makeUnique(draft);
  expect(hasUniqueSolution(made)).toBe(true);
  expect(shapeOf(made)).toEqual(shapeOf(draft));
  expect(makeUnique(draft)).toEqual(made);
});

test('two clues change where two are enough', () => {
  const draft = withClues(square, [4, 6, 5, 5]);
  const made = makeUnique(draft);
  expect(hasUniqueSolution(made)).toBe(true);
  expect(cluesOf(made).filter((clue, run) => clue !== draft.runs[run].clue)).toHaveLength(2);
  expect(describeReclueing(draft, made)).toBe(
    'Changing two of the four clues leaves exactly one solution.',
  );
});

test('missing clues are filled in, and a one-cell run gets one only if its cell stands alone', () => {
  const blank = drawn('...#.', '..###');
  const made = makeUnique(blank);
  expect(hasUniqueSolution(made)).toBe(true);
  expect(countMissingClues(made)).toBe(0);
  expect(made.runs.filter(({ clue }) => clue === null)).toHaveLength(2);
  expect(describeReclueing(blank, made)).toBe(
    'Filling in five missing clues leaves exactly one solution.',
  );
});

test('a unique puzzle is left alone, and one with no solution gets nothing', () => {
  const puzzle = generated(1);
  expect(makeUnique(puzzle)).toBe(puzzle);
  expect(makeUnique(withClue(square, 0, 11))).toBeNull();
});

test('two rows that can always be swapped are given up on, after reports of progress', () => {
  const phases = new Set();
  const onProgress = ({ phase }) => phases.add(phase);
  expect(makeUnique(drawn('.........', '.........'), { budget: 20_000, onProgress })).toBeNull();
  expect([...phases]).toEqual(['repairing']);
});
