import { expect, test } from 'vitest';
import { parsePuzzle } from '../../src/lib/index.ts';
import { around, labellingOf, markPlaceIn } from '../../src/widgets/kit/board/cage-labels.ts';
import { pieceOutline } from '../../src/widgets/kit/board/piece-outline.ts';
import { bundled } from '../support/puzzles.ts';

const caged = (...cages) =>
  parsePuzzle(
    ['# 4\\ 6\\ 9\\', '\\7 . . .', '\\12 . . .', '', ...cages.map((line) => `cage ${line}`)].join(
      '\n',
    ),
  );
const places = (puzzle) => labellingOf(puzzle).labels.map(({ cage, cell }) => [cage, cell]);

test('no label of the pentomino puzzle lies over a pencil mark, or outside its cage', () => {
  const puzzle = bundled('pentomino');
  const HALF_A_MARK = 5;
  for (const label of labellingOf(puzzle).labels) {
    const { x, y, width, height } = around(label, 0);
    puzzle.cells.forEach(({ row, col }, cell) => {
      const isUnder = Math.floor(y / 60) === row && x < (col + 1) * 60 && x + width > col * 60;
      if (!isUnder) return;
      expect(puzzle.cages[label.cage].cells).toContain(cell);
      expect(row * 60 + markPlaceIn(puzzle, cell, 1).y - HALF_A_MARK).toBeGreaterThan(y + height);
    });
  }
});

test('a piece has a loop for each part and each hole, and a bend at each corner', () => {
  const drawn = (rows) =>
    pieceOutline(
      rows.flatMap((line, row) => [...line].flatMap((at, col) => (at === '#' ? { row, col } : []))),
    );
  const counts = (...rows) => ['Z', 'A'].map((letter) => drawn(rows).split(letter).length - 1);
  expect(counts('.#.', '###', '.#.')).toEqual([1, 12]);
  expect(counts('###', '#.#', '###')).toEqual([2, 8]);
  expect(counts('#.', '.#')).toEqual([2, 8]);
  expect(counts()).toEqual([0, 0]);
});

test('overlapping cages are labelled in cells of their own', () => {
  expect(places(caged('A sum 3 r1c1 r1c2', 'B sum 4 r1c1 r2c1'))).toEqual([
    [0, 1],
    [1, 3],
  ]);
});

test('every piece of a broken cage is labelled', () => {
  expect(places(caged('A sum 9 r2c3 r1c1 r1c3'))).toEqual([
    [0, 0],
    [0, 2],
  ]);
});

test('labels that must share a cell stand side by side', () => {
  const [a, b] = labellingOf(caged('A sum 1 r1c1', 'B product 1 r1c1')).labels;
  expect(a.x + a.width / 2).toBe(b.x - b.width / 2);
});

test('only the marks under a label move down', () => {
  const puzzle = caged('A sum 3 r1c1 r1c2');
  expect([0, 1].map((cell) => markPlaceIn(puzzle, cell, 1).y)).toEqual([29.46, 13]);
});
