// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/content/puzzles.ts';
import { sampleCellOptions } from '../../src/lib/encode/tiles.ts';
import { findCell } from '../../src/lib/puzzle/lookup.ts';
import { verdictOf } from '../../src/lib/search/verdict.ts';
import { allowedIn } from '../../src/lib/studies/pentomino/allowed.ts';
import { strideToNextSet } from '../../src/lib/studies/pentomino/next-set.ts';
import { hopsThrough, wayIn } from '../../src/lib/wave/through-cage.ts';
import { visitFigure } from '../support/chapter-figure.ts';
import { cell, click, press, strike, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';

withLivePage();

const puzzle = puzzleNamed('pentomino');
const cageNamed = (letter) => puzzle.cages.find(({ name }) => name === letter);
const verdict = (figure) => figure.querySelector('.verdict').textContent;
const texts = (figure, selector) => [...figure.querySelectorAll(selector)].map(wordsOf);
const rows = (figure) => figure.querySelector('.rows-alone');
const move = (figure, letter) => press(figure, `${letter} on the board`);

test('news turns the corners of a cage from where it came in, and leaps a break', () => {
  const [u, at] = [cageNamed('U'), (row, col) => findCell(puzzle, row, col)];
  const revisions = [
    { group: 0, strikes: [{ cell: at(3, 9) }] },
    { group: 1, strikes: [{ cell: at(4, 10) }, { cell: at(4, 9) }] },
    { group: 40, strikes: [] },
  ];
  expect(wayIn(revisions, revisions[0], u)).toBeUndefined();
  expect(wayIn(revisions, revisions[2], u)).toBe(at(4, 10));
  expect(hopsThrough(puzzle, u, at(4, 10)).map(({ to, steps }) => [to, steps])).toEqual(
    [at(4, 10), at(3, 10), at(3, 9), at(3, 8), at(4, 8)].map((each, steps) => [each, steps]),
  );
  expect(hopsThrough(puzzle, { ...u, cells: [0, 49] }, 0).at(-1)).toEqual({
    from: 49,
    to: 49,
    steps: 1,
  });
});

test('with the rest of the answer written, a cell is left its own digit alone', () => {
  const [answer] = verdictOf(puzzle).solutions;
  expect(answer.map((_, at) => allowedIn(puzzle, answer, at).byAll)).toEqual(
    answer.map((digit) => 1 << (digit - 1)),
  );
});

test('the rows follow the chosen cell, and the digits written round it', async () => {
  const figure = await visitFigure('pentomino/demo');
  expect(texts(rows(figure), '.rows-tag')).toEqual(['6 across', '11 down', 'U 840×', 'this cell']);
  expect(texts(rows(figure), '.rows-left')).toEqual(['2', '3']);
  await click(cell(figure, 4, 8));
  await press(figure, '2');
  expect(texts(figure, '.large-digit')).toEqual(['2', '2', '2']);
  await click(figure.querySelectorAll('.large-run.across .large-cell')[2]);
  expect(rows(figure).getAttribute('aria-label')).toMatch(/cage U allows .* That leaves 3\.$/);
});

test('every cage is needed, and one that is put back sends its news through its shape', async () => {
  const figure = await visitFigure('pentomino/switches');
  expect(wordsOf(figure)).toMatch('Without cage F, nothing decides');
  await move(figure, 'F');
  expect(figure.querySelectorAll('.wave-stream')).not.toHaveLength(0);
  expect(texts(figure, '.digit')).toHaveLength(4);
  for (const letter of 'FILPTUWXYZ') {
    await move(figure, letter);
    expect(verdict(figure)).toBe('Several solutions');
    await move(figure, letter);
    expect(verdict(figure)).toBe('Exactly one solution');
  }
  await click(cell(figure, 1, 5));
  expect(wordsOf(figure)).toMatch('Without cage X');
  await click(cell(figure, 1, 5));
  await strike(figure.querySelector('[role=spinbutton]'), 'ArrowUp');
  expect(verdict(figure)).toBe('No solution');
});

test('a cage keeps its changed clue, whichever cages are lifted', async () => {
  const figure = await visitFigure('pentomino/switches');
  const sum = () => figure.querySelector('[aria-label^="Clue of cage Y"]');
  for (const key of '17') await strike(sum(), key);
  for (const letter of 'YFY') await move(figure, letter);
  expect(sum().getAttribute('aria-valuenow')).toBe('17');
  expect(verdict(figure)).toBe('No solution');
});

test('the next set of one group leaves the digit and the other sets alone', () => {
  const { first: options } = sampleCellOptions(puzzle, findCell(puzzle, 6, 2), Infinity);
  options.forEach((option, index) => {
    for (const place of [0, 1, 2]) {
      const next = options[index + strideToNextSet(puzzle, option, place)];
      expect(next.digit).toBe(option.digit);
      expect(next.colourings.toSpliced(place, 1)).toEqual(option.colourings.toSpliced(place, 1));
    }
  });
});

test('an option drops three tiles into its cell', async () => {
  const figure = await visitFigure('pentomino/options');
  await press(figure, 'Option: one more');
  expect(wordsOf(figure)).toMatch('Option 2 of 125');
  expect(texts(rows(figure), '.rows-held')).toEqual(['1', '1', '1']);
  await strike(rows(figure).querySelector('[aria-label^="Next set of 29 down"]'), 'Enter');
  expect(wordsOf(figure)).toMatch('Option 10 of 125');
  await click(cell(figure, 11, 9));
  expect(wordsOf(figure)).toMatch(/Option 1 of.*from one set each of.*cage Z/);
});
