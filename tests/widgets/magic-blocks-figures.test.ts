// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { allClues, isMagic, setsOfClue } from '../../src/lib/digits/clue.ts';
import { digitsOf } from '../../src/lib/digits/digit-set.ts';
import { movableDigits } from '../../src/lib/studies/magic-blocks/magic-blocks.ts';
import { planCrossing } from '../../src/widgets/chapters/magic-blocks/crossing-plan.ts';
import { visitFigure } from '../support/chapter-figure.ts';
import { cell, choose, click, press, strike, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';

withLivePage();

const textsOf = (root, selector) => [...root.querySelectorAll(selector)].map(wordsOf);
const sentenceOf = (figure) => wordsOf(figure.querySelector('.sentence'));

test('digits filter the 34 blocks, and none is both wanted and unwanted', async () => {
  const figure = await visitFigure('magic-blocks/browser');
  const sheet = figure.querySelector('.drawn.wide');
  const gold = () => textsOf(sheet, '.dimmer:not(.failing)');
  await press(figure, 'Clear');
  expect(gold()).toHaveLength(34);
  for (const name of ['With 7', 'Without 1', 'Without 8']) await press(sheet, name);
  expect(gold()).toEqual(['16']);
  expect(sentenceOf(figure)).toBe('One magic block has 7 and no 1 or 8.');
  expect(textsOf(figure, '.printed-blocks li')).toEqual(['16 in two 79']);
  await press(sheet, 'With 8');
  expect(sentenceOf(figure)).toMatch('have 7 and 8 and no 1.');
  await press(figure, 'Clear');
  await choose(figure, 'One-cell runs');
  expect(gold()).toHaveLength(43);
});

test('two blocks are opened and crossed by keyboard, and shut again', async () => {
  const figure = await visitFigure('magic-blocks/browser');
  const list = figure.querySelector('.wide [role=listbox]');
  await strike(list, 'Enter');
  expect(sentenceOf(figure)).toMatch('16 in two and 3 in two have no digit in common');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await strike(list, key);
  expect(sentenceOf(figure)).toBe('Where 16 in two and 17 in two cross, the cell must be 9.');
  expect(textsOf(figure, '.wide .shared-cell.forced')).toEqual(['9']);
  for (const key of ['ArrowLeft', 'Enter']) await strike(list, key);
  expect(sentenceOf(figure)).toMatch('17 in two can only be 8 + 9');
});

test('any two blocks fit the clearing on a phone', () => {
  const box = { x: 0, y: 0, width: 206, height: 204 };
  const blocks = [null, ...allClues().filter(isMagic)];
  for (const across of blocks) {
    for (const down of blocks) {
      const { bounds, ...plan } = planCrossing({ across, down }, box, 22);
      const overhangs = [
        -bounds.x,
        -bounds.y,
        bounds.x + bounds.width - box.width,
        bounds.y + bounds.height - box.height,
      ];
      expect(Math.max(...overhangs)).toBeLessThan(0.01);
      expect(Math.min(...plan.across.cells.map(({ width }) => width))).toBeGreaterThan(6);
    }
  }
});

test('a magic block has an arrow for each set of the next sum', () => {
  for (const clue of allClues().filter(isMagic)) {
    const way = clue.sum <= 5 * clue.length ? 1 : -1;
    const next = setsOfClue({ ...clue, sum: clue.sum + way });
    expect(digitsOf(movableDigits(setsOfClue(clue)[0], way))).toHaveLength(next.length);
  }
});

test('the pattern, crossings, near misses and ways in answer the reader', async () => {
  const pattern = await visitFigure('magic-blocks/pattern');
  await press(pattern, 'Sum: one more');
  expect(wordsOf(pattern)).toMatch('only the 4 had room');
  await click(pattern.querySelector('.hops'));
  expect(wordsOf(pattern)).toMatch('12 in four is 2 more than the smallest sum');

  const crossings = await visitFigure('magic-blocks/crossings');
  await press(crossings, 'Next forcing pair');
  expect(wordsOf(crossings)).toMatch('the cell must be 3');
  await strike(crossings.querySelector('[role=slider]'), 'ArrowDown');
  expect(wordsOf(crossings)).toMatch('5 in two and 19 in three');

  const nearly = await visitFigure('magic-blocks/nearly');
  await press(nearly, 'Sum: one more');
  expect(wordsOf(nearly)).toMatch('9 in three cannot hold 7, 8 or 9');
  expect(textsOf(nearly, '.sized.struck')).toEqual(['7', '8', '9']);

  const wayIn = await visitFigure('magic-blocks/way-in');
  await click(cell(wayIn, 2, 6));
  expect(wordsOf(wayIn)).toMatch('That still leaves');
  await strike(cell(wayIn, 3, 7), 'Enter');
  expect(wordsOf(wayIn)).toMatch('2 of 6 found');
});
