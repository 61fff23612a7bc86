// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { visitFigure } from '../support/chapter-figure.ts';
import { cell, choose, clue, press, stepToEnd, strike, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';

withLivePage();

test('the sum and the crossing answer the reader', async () => {
  const ways = await visitFigure('by-hand/ways');
  await press(ways, 'Sum: one more');
  expect(wordsOf(ways)).toMatch('can be made in two ways');
  const crossing = await visitFigure('by-hand/crossing');
  await press(crossing, '2');
  expect(wordsOf(crossing)).toMatch('No. 4 across is 1 + 3, which has no 2 in it');
});

test('the words follow the search that is chosen', async () => {
  const figure = await visitFigure('constraints/three-searches');
  await choose(figure, 'Maintained arc consistency');
  expect(wordsOf(figure)).toMatch('The whole tree has seven nodes, and one solution.');
});

test('the picnic is covered by hand and by Algorithm X', async () => {
  const picnic = await visitFigure('exact-cover/picnic');
  await press(picnic, 'Start again');
  await press(picnic, 'Box 2');
  await press(picnic, /^Box 4/);
  expect(wordsOf(picnic)).toMatch('It needs figs, which Box 2 has taken');
  for (const box of ['Box 5', 'Box 7']) await press(picnic, box);
  expect(wordsOf(picnic)).toMatch('Every item is now covered exactly once');

  const search = await visitFigure('exact-cover/cover-search');
  await press(search, 'Next');
  expect(wordsOf(search)).toMatch('Dead end');
  await press(search, 'Next', 3);
  expect(wordsOf(search)).toMatch('An exact cover');
});

test('a node put back out of turn breaks the list', async () => {
  const figure = await visitFigure('exact-cover/links');
  for (const name of ['Take C out', 'Put B back']) await press(figure, name);
  expect(wordsOf(figure)).toMatch('A broken list');
  await press(figure, 'Start again');
  await press(figure, 'Undo');
  expect(wordsOf(figure)).toMatch('A broken list');
});

test('a wrong clue ripples out to a contradiction', async () => {
  const figure = await visitFigure('propagation/ripple');
  await stepToEnd(figure);
  expect(wordsOf(figure)).toMatch('every cell is down to one digit');
  await strike(clue(figure, 'across', 4, 1), 'ArrowUp');
  expect(wordsOf(figure.querySelector('.narration'))).toMatch(
    /4 across is now 5.*spreads until a run breaks/,
  );
});

test('a wrong prediction is told why', async () => {
  const figure = await visitFigure('rules/triangles');
  expect(wordsOf(figure)).not.toMatch('triangle');
  await press(figure, '24');
  expect(wordsOf(figure)).toMatch('No. The 24 is in the upper right triangle');
});

test('a wrong guess meets a contradiction, and backing up strikes it', async () => {
  const figure = await visitFigure('search/guess');
  await press(figure, '1');
  expect(wordsOf(figure)).toMatch('Dead end');
  await press(figure, 'Back up');
  expect(wordsOf(figure)).toMatch('was wrong, so it is struck');
  expect(cell(figure, 1, 1).getAttribute('aria-label')).toMatch(/: 2$/);
});
