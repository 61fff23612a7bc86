import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { digitsOf, has, setOf } from '../../src/lib/digits/digit-set.ts';
import { checkPosition } from '../../src/lib/play/check.ts';
import { hintFor } from '../../src/lib/narration/story/play/hint.ts';
import { blankPosition, withEntry } from '../../src/lib/play/position.ts';
import { solvingOrder } from '../../src/lib/narration/story/play/solving-order.ts';
import { withGiven } from '../../src/lib/puzzle/edit.ts';
import { doChore } from '../../src/lib/narration/story/play/marks-remark.ts';
import { hintRemark } from '../../src/lib/narration/story/play/play-frames.ts';
import { lastSolvingStep, solvingFrame } from '../../src/lib/narration/story/play/solving-frame.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { positionIn } from '../../src/widgets/kit/saved/read-link.ts';
import { smallPuzzles } from '../support/arbitraries.ts';
import { bruteForce } from '../support/brute-force.ts';
import { bundled, teaching, twoByTwo } from '../support/puzzles.ts';

const marked = (puzzle, marks) => ({
  ...blankPosition(puzzle),
  marks: puzzle.cells.map((_, cell) => setOf(marks[cell] ?? [])),
});
const said = (puzzle, hint, tier) => plainText(hintRemark(puzzle, hint, tier).sentence);

test('marks that leave out the answer are a mistake, pointed out in tiers, one cell at a time', () => {
  const position = marked(teaching, { 2: [1, 2], 4: [2, 3] });
  expect(checkPosition(teaching, position)).toEqual({ kind: 'wrong-marks', cells: [2, 4] });
  const hint = hintFor(teaching, position);
  expect(hint.next).toEqual(marked(teaching, { 4: [2, 3] }));
  expect(said(teaching, hint, 1)).toMatch(/^In one cell of \d+ across, the pencil marks leave out/);
  expect(said(teaching, hint, 2)).toMatch(/^The pencil marks in the .* cell leave out/);
  expect(said(teaching, hint, 3)).toMatch(/^The hint strikes 1 and 2 from the marks in the/);
});

test('a wrong digit comes before wrong marks, and marks under a digit do not count', () => {
  const position = marked(teaching, { 4: [2, 3] });
  expect(checkPosition(teaching, withEntry(position, 0, 1))).toEqual({
    kind: 'wrong-entries',
    cells: [0],
  });
  expect(checkPosition(teaching, withEntry(position, 4, 1)).kind).toBe('right');
});

test('with several solutions, marks are wrong only if none fits them all', () => {
  const ambiguous = twoByTwo('3 3 / 3 3');
  for (const digit of [1, 2])
    expect(checkPosition(ambiguous, marked(ambiguous, { 0: [digit, 9] })).kind).toBe('right');
  expect(checkPosition(ambiguous, marked(ambiguous, { 0: [1, 9], 3: [2, 9] }))).toEqual({
    kind: 'wrong-marks',
    cells: [3],
  });
});

test('marks pass exactly when brute force finds a solution that fits them', async () => {
  const anyMarks = fc.array(fc.oneof(fc.constant(0), fc.nat(511)), {
    minLength: 30,
    maxLength: 30,
  });
  await fc.assert(
    fc.property(smallPuzzles(), anyMarks, (puzzle, sets) => {
      const marks = puzzle.cells.map(({ given }, cell) => (given === null ? sets[cell] : 0));
      const solutions = bruteForce(puzzle);
      const fitWithout = (erased) =>
        solutions.some((solution) =>
          marks.every((set, cell) => !set || erased.includes(cell) || has(set, solution[cell])),
        );
      const { kind, cells = [] } = checkPosition(puzzle, { ...blankPosition(puzzle), marks });
      expect(kind === 'right').toBe(fitWithout([]));
      expect(fitWithout(cells)).toBe(solutions.length > 0);
    }),
  );
});

test.each(['board-5', 'pentomino'])('every hint on %s says what it writes and strikes', (name) => {
  const puzzle = bundled(name);
  let position = blankPosition(puzzle);
  for (let hint = hintFor(puzzle, position); hint.next; hint = hintFor(puzzle, position)) {
    const { entries, marks } = hint.next;
    const [, deeds] = said(puzzle, hint, 3).split('The hint ');
    const lost = position.marks.map((set, cell) => set & ~marks[cell]);
    const shown = hintRemark(puzzle, hint, 3).struck ?? [];
    expect(lost.map((_, cell) => shown.find((each) => each.cell === cell)?.digits ?? 0)).toEqual(
      lost,
    );
    expect(deeds.includes('strikes')).toBe(lost.some(Boolean));
    expect(deeds.includes('pencils')).toBe(marks.some((set, cell) => set & ~position.marks[cell]));
    expect(deeds.includes('writes')).toBe(
      entries.some((digit, cell) => digit !== position.entries[cell]),
    );
    position = hint.next;
  }
  expect(position.entries).not.toContain(null);
});

test('filling in marks goes by clues and digits alone, writes no digit, and keeps the player’s marks', () => {
  const blank = blankPosition(teaching);
  const { next } = doChore(teaching, blank, 'fill');
  expect(next.entries).toEqual(blank.entries);
  expect(next.marks.map((set) => digitsOf(set).join(''))).toEqual([
    '12',
    '12',
    '24',
    '2345678',
    '1',
    '13',
  ]);
  expect(doChore(teaching, next, 'fill').next).toBeUndefined();
  expect(doChore(teaching, marked(teaching, { 3: [7, 9] }), 'fill').next.marks[3]).toBe(
    setOf([7, 9]),
  );
});

test('tidying strikes only what written digits rule out, and nothing while a rule is broken', () => {
  const position = marked(teaching, { 1: [1, 2], 2: [2, 4], 5: [3, 9] });
  expect(doChore(teaching, position, 'tidy').next).toBeUndefined();
  const { next, remark } = doChore(teaching, withEntry(position, 0, 2), 'tidy');
  expect(next).toEqual(withEntry(marked(teaching, { 1: [1], 2: [4], 5: [3, 9] }), 0, 2));
  expect(plainText(remark.sentence)).toMatch(/^Struck from two cells: two marks/);
  expect(doChore(teaching, withEntry(position, 0, 9), 'tidy').next).toBeUndefined();
});

test('Solve points out mistakes, sets them aside, and carries on from the rest', () => {
  const position = withEntry(withEntry(marked(teaching, { 0: [8, 9], 5: [3] }), 0, 1), 3, 7);
  const order = solvingOrder(teaching, position);
  const at = (step) => solvingFrame(teaching, position, order, step);
  expect(order.setAside).toEqual({ kind: 'mistakes', entries: [0], marks: [0] });
  expect(plainText(at(0).sentence)).toMatch(/is wrong and the marks .* Solve sets them aside/);
  expect(at(1).written).toEqual([null, null, null, 7, null, null]);
  expect(at(2).title).toBe('One mark left');
  expect(at(lastSolvingStep(order)).written).toEqual([2, 1, 4, 7, 1, 3]);
  expect(order.grade).toBeNull();
});

test('whatever a player has written, Solve stays with some solution if there is one', async () => {
  const thirty = (each) =>
    fc.array(fc.oneof(fc.constant(0), each), { minLength: 30, maxLength: 30 });
  await fc.assert(
    fc.property(smallPuzzles(), thirty(fc.nat(9)), thirty(fc.nat(511)), (puzzle, digits, sets) => {
      const position = {
        entries: puzzle.cells.map(({ given }, cell) => given ?? (digits[cell] || null)),
        marks: puzzle.cells.map(({ given }, cell) => (given === null ? sets[cell] : 0)),
      };
      const order = solvingOrder(puzzle, position);
      const { written } = solvingFrame(puzzle, position, order, lastSolvingStep(order));
      const solutions = bruteForce(puzzle);
      const fits = (solution) => written.every((digit, cell) => !digit || digit === solution[cell]);
      expect(solutions.some(fits)).toBe(solutions.length > 0);
      if (order.status === 'solved') expect(written).not.toContain(null);
    }),
  );
});

test.each([
  [{ entries: [1, 2] }, 'the grid has 6 cells, but the list of digits has 2'],
  [{ marks: undefined }, 'it has no list of pencil marks'],
  [{ entries: [0, 12, 0, 0, 0, 0] }, 'the digits in row 1, column 2 are not from 1 to 9'],
  [{ entries: [1, 0, 0, 0, 0, 0] }, 'it has 1 in row 1, column 1, where 2 is given'],
])('a link’s position that does not fit is refused: %j', (fields, cause) => {
  const none = [0, 0, 0, 0, 0, 0];
  expect(() =>
    positionIn({ entries: none, marks: none, ...fields }, withGiven(teaching, 0, 2)),
  ).toThrow(cause);
});
