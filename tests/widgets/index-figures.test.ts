// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { visitFigure } from '../support/chapter-figure.ts';
import { clue, press, stepToEnd, strike, wordsOf } from '../support/controls.ts';
import { textOf, withLivePage } from '../support/live-figure.ts';

withLivePage();

const said = (figure, part) => wordsOf(figure.querySelector(part));
const countOf = (figure, parts) => figure.querySelectorAll(parts).length;

async function afterBothPresses() {
  const figure = await visitFigure('index/hero');
  await press(figure, 'Raise both clues');
  await press(figure, 'Now raise just one');
  return figure;
}

test('the first press ends in a new solution, and Undo all brings back the opening', async () => {
  const figure = await visitFigure('index/hero');
  const opening = textOf(figure);
  await press(figure, 'Raise both clues');
  expect(said(figure, '.verdict')).toBe('Exactly one solution');
  expect(said(figure, '.sentence')).toMatch(
    /^An extra 1 goes in at 12 across and comes out at 10 down\./,
  );
  expect([countOf(figure, '.wave-change'), countOf(figure, '.wave-arrow')]).toEqual([7, 8]);
  await press(figure, 'Undo all');
  expect(textOf(figure)).toBe(`${opening}\nstatus: Undo`);
  expect(countOf(figure, '.invitation')).toBe(2);
});

test('the second leaves none, with one mend on offer and the rest on request', async () => {
  const figure = await afterBothPresses();
  expect(said(figure, '.verdict')).toBe('No solution');
  expect(said(figure, '.sentence')).toMatch('7 across has more than one 2');
  const shown = () => ['.mend', '.mend-ghosts > *', '.notice'].map((part) => countOf(figure, part));
  expect(shown()).toEqual([1, 1, 0]);
  await press(figure, 'Other mends');
  expect(shown()).toEqual([4, 4, 1]);
  expect(said(figure, '.notice')).toMatch('add up to 189 and the down clues to 190');
});

test('once it is mended, the board can solve itself', async () => {
  const figure = await afterBothPresses();
  await press(figure, 'Change 30 across to 31');
  expect(said(figure, '.verdict')).toBe('Exactly one solution');
  await press(figure, 'Solve it from scratch');
  await stepToEnd(figure);
  expect(said(figure, '.sentence')).toMatch('every cell is down to one digit');
});

test('a wave is stepped through from More, and says why the board has gaps', async () => {
  const figure = await visitFigure('index/hero');
  await strike(clue(figure, 'across', 6, 1), 'ArrowUp');
  await press(figure, 'More');
  await press(figure, 'Step through it');
  expect(figure.querySelector('.more-menu').hidden).toBe(true);
  expect(said(figure, '.sentence')).toMatch(/^11 across is now 12\. We .* What will happen\?$/);
  await stepToEnd(figure);
  expect(countOf(figure, '.wave-failure, .mend')).toBe(2);
});

test('the run that fails is told apart from a changed run with the same name', async () => {
  const figure = await visitFigure('by-hand/walkthrough');
  await strike(clue(figure, 'across', 1, 1), 'ArrowUp');
  expect(said(figure, '.sentence')).toMatch(/^The change spreads until a run breaks\. 4 across/);
  expect(said(figure, '.sentence .where')).toBe('(row 3)');
});
