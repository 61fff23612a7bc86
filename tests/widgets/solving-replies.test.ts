// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { visitFigure } from '../support/chapter-figure.ts';
import {
  cell,
  choose,
  click,
  clue,
  press,
  stepToEnd,
  strike,
  wordsOf,
} from '../support/controls.ts';
import { textOf, withLivePage } from '../support/live-figure.ts';
import { allIn, allNamed, largeDigits, nameOf, verdict, wordsAt } from '../support/reading.ts';

withLivePage();

test('two solutions are overlaid, and an endless count reads "at least"', async () => {
  const figure = await visitFigure('search/swap');
  expect(allIn(figure, '.swaps > g')).toHaveLength(4);
  await strike(cell(figure, 2, 5), '3');
  expect(verdict(figure)).toBe('Exactly one solution');
  await choose(figure, 'Every clue 45');
  expect(verdict(figure)).toBe('Several solutions');
  await press(figure, 'Count them all');
  expect(wordsOf(figure)).toMatch('at least 1,000 solutions');
});

test('the runs under the sliding cage take other clues', async () => {
  const figure = await visitFigure('pentomino/sum-cage');
  expect(verdict(figure)).toBe('');
  await click(clue(figure, 'across', 1, 1));
  await press(figure, 'Lower the across clue');
  expect(wordsOf(figure)).toMatch('the runs reach a contradiction without it');
  expect(wordsAt(figure, '.verdict-line')).toBe('The runs alone:No solution');
  await press(figure, 'Undo all');
  expect(wordsOf(figure)).toMatch('strikes 30 candidates');
});

test('a sum says what it was only when it has changed', async () => {
  const figure = await visitFigure('designing/from-answer');
  const clues = allNamed(figure, '[role=spinbutton]', /^Clue/);
  expect(clues).not.toEqual([]);
  for (const each of clues) {
    await strike(each, 'Delete');
    expect(verdict(figure)).not.toBe('Checking…');
    expect(textOf(figure)).not.toMatch(/\b(\d+) was \1\b/);
    await press(figure, 'Undo');
  }
});

test('marks are filled in and tidied a step at a time, and Solve sets a mistake aside', async () => {
  const figure = await visitFigure('designing/boards');
  const digits = () => wordsAt(figure, '.frame-picture .digits');
  await press(figure, 'Pencil');
  await press(figure, 'Fill in marks');
  expect(wordsOf(figure)).toMatch('Marks filled in');
  expect(largeDigits(figure)).toBe('');
  const filled = digits();
  await press(figure, 'Undo');
  expect(digits()).toBe('');
  await press(figure, 'Redo');
  expect(digits()).toBe(filled);
  await press(figure, 'Tidy marks');
  expect(wordsOf(figure)).toMatch('Nothing to tidy');

  await press(figure, 'Pencil');
  await strike(document.activeElement, '3');
  await press(figure, 'Solve');
  expect(wordsOf(figure)).toMatch('is wrong. Solve sets it aside');
  await press(figure, 'Next');
  expect(largeDigits(figure)).toBe('');
  await press(figure, 'Back to my grid');
  expect(largeDigits(figure)).toBe('3');
});

test('a lone mark is announced as a mark, and a wrong one is pointed out before it is erased', async () => {
  const figure = await visitFigure('designing/boards');
  const first = () => nameOf(cell(figure, 1, 1));
  await press(figure, 'Pencil');
  await strike(document.activeElement, '3');
  expect(first()).toMatch(/: pencil mark 3$/);
  expect(allNamed(figure, '[role=group]', / (\d+) of \1 cells are open/)).toHaveLength(1);
  await press(figure, 'Right so far?');
  expect(wordsOf(figure)).toMatch('the pencil marks in one cell leave out');
  for (const name of ['Hint', 'Which cell?']) await press(figure, name);
  expect(first()).toMatch(/: pencil mark 3$/);
  await press(figure, 'Erase its marks');
  expect(wordsOf(figure)).toMatch('The hint strikes 3 from the marks');
  expect(first()).toMatch(/: empty$/);
});

test('the pentomino puzzle is played, hinted and solved', async () => {
  const figure = await visitFigure('pentomino/demo');
  expect(allIn(figure, '.cages > path')).toHaveLength(10);
  for (const name of ['Hint', 'Which technique?', 'Show the step']) await press(figure, name);
  expect(allIn(figure, '.digits > text')).not.toEqual([]);
  const mine = wordsAt(figure, '.digits');

  await press(figure, 'Solve');
  await stepToEnd(figure);
  expect(largeDigits(figure)).toHaveLength(50);
  await press(figure, 'Back to my grid');
  expect(wordsAt(figure, '.digits')).toBe(mine);
});
