// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openChanges } from '../../src/widgets/kit/catalogue/open.ts';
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
import { figureAt } from '../support/figures.ts';
import { endAnimations, withLivePage } from '../support/live-figure.ts';

withLivePage();

const visit = (id) => visitFigure(`kakuro-as-xcc/${id}`);
const allIn = (figure, selector) => [...figure.querySelectorAll(selector)];
const textsAt = (figure, selector) => allIn(figure, selector).map(wordsOf);
const said = (figure) => wordsOf(figure.querySelector('.narration'));
const inCells = (figure) => textsAt(figure, '.table-piece.in-cell').join('');
const cards = (figure) => allIn(figure, '.option-card:not(.deck)');

async function pressAll(figure, ...names) {
  for (const name of names) await press(figure, name);
}

test('Algorithm C ends with two tiles in each cell, a flag on each run and bare shelves', async () => {
  const figure = await visit('visualiser');
  expect(allIn(figure, '.table-piece.in-shelf')).toHaveLength(30);
  expect(cards(figure)).toHaveLength(1);
  await stepToEnd(figure);
  expect(textsAt(figure, '.digit').join('')).toBe('214713');
  expect(allIn(figure, '.table-piece.in-cell')).toHaveLength(12);
  expect(allIn(figure, '.table-piece.in-bin')).toHaveLength(18);
  expect(allIn(figure, '.set-tray.flagged')).toHaveLength(5);

  await choose(figure, 'Matrix');
  expect(allIn(figure, '.matrix-row')).toHaveLength(60);
  expect(allIn(figure, '[aria-label^="The absorber"][aria-label$=": chosen"]')).toHaveLength(7);
  expect(allIn(figure, '.matrix-row.chosen')).toHaveLength(13);
  expect(allIn(figure, '.matrix-row.current')).toHaveLength(1);
});

test('a tile and a cell play an option, in either order, and Undo gives it back', async () => {
  const figure = await visit('visualiser');
  await pressAll(figure, /^The 4 of \{4,7\}/, /^The middle left cell/);
  expect(inCells(figure)).toBe('44');
  expect(said(figure)).toMatch('flags {4,7} and {1,2,4}');
  await pressAll(figure, /^The middle right cell/, /^The 7 of \{4,7\}/);
  expect(inCells(figure)).toBe('4477');
  await press(figure, 'Undo');
  expect(inCells(figure)).toBe('44');
  await press(figure, 'Let Algorithm C choose');
  expect(inCells(figure)).toBe('');
});

test('where several options would do, the second tile or a card says which', async () => {
  const figure = await visit('visualiser');
  await pressAll(figure, /^The 4 of \{4,7\}/, /^The middle right cell/);
  expect(cards(figure)).toHaveLength(2);
  expect(textsAt(figure, '.board-tile.marked')).toEqual(['4', '4']);
  await press(figure, /^The 4 of \{2,4,5\}/);
  expect(inCells(figure)).toBe('44');
  expect(said(figure)).toMatch('no option can cover the middle left cell');
});

test('a cell’s cards are dealt a few at a time', async () => {
  const figure = await visit('visualiser');
  await press(figure, /^The middle right cell/);
  expect(said(figure)).toMatch('twelve options');
  await press(figure, /^Deal from/, 3);
  await press(figure, /^The 8 in the middle right cell/);
  expect(inCells(figure)).toBe('88');
});

test.each([
  [
    /^The 8 of \{3,8\}/,
    /^The middle right cell/,
    'flag {3,8}, but the flag of 11 across is on {4,7}',
  ],
  [/^The 7 of \{4,7\}/, 'The bin', 'its tiles are safe'],
  [/^The 7 of \{4,7\}/, /^The top right cell/, 'belongs to 11 across'],
  [/^The 3 of \{1,3\}/, /^The bottom left cell/, 'a 3 from 7 down as well'],
  [/^The 1 of \{1,2\}/, 'The bin', 'only set of 3 across'],
  [/^The 2 of \{1,2,4\}/, /^The middle left cell/, 'flag of 11 across is on {4,7}'],
])('%s is refused %s, and says why', async (tile, goal, reason) => {
  const figure = await visit('visualiser');
  await pressAll(figure, /^The 4 of \{4,7\}/, /^The middle left cell/, tile, goal);
  expect(said(figure)).toMatch(reason);
  expect(inCells(figure)).toBe('44');
  expect(allIn(figure, '.table-piece.in-shelf')).toHaveLength(28);
  expect(figure.querySelector('.turned-back')).not.toBeNull();
});

test('the keyboard moves among cells and tiles, plays them, and lets go', async () => {
  const figure = await visit('visualiser');
  const name = () => document.activeElement.getAttribute('aria-label');
  const key = (each) => strike(document.activeElement, each);
  figure.querySelector('.table-handles [tabindex="0"]').focus();
  for (const each of ['ArrowDown', 'Enter', 'ArrowRight', 'ArrowRight']) await key(each);
  expect(name()).toMatch('The 2 of {2,9}');
  await key('Escape');
  expect(said(figure)).toMatch('Algorithm C starts');
  for (const each of ['ArrowDown', ' ', 'ArrowLeft', 'ArrowLeft', 'Enter']) await key(each);
  expect(inCells(figure)).toBe('44');
});

test('a row of the matrix is pressed to take its option', async () => {
  const figure = await visit('visualiser');
  await choose(figure, 'Backs up');
  expect(textsAt(figure, '.board-tile.marked')).toEqual(['4']);
  await choose(figure, 'Matrix');
  await click(figure.querySelector('.tile-matrix [role=button]'));
  expect(allIn(figure, '.matrix-row.chosen')).toHaveLength(1);
  expect(allIn(figure, '.table-piece.in-cell')).toHaveLength(2);
});

test('the shelves follow a changed clue, and say what they leave off', async () => {
  const figure = await visit('visualiser');
  await strike(clue(figure, 'across', 2, 1), 'ArrowUp');
  expect(said(figure)).toMatch('there is no cover');
  expect(textsAt(figure, '.in-shelf.across').join('')).toBe('1239485713');

  for (const each of allIn(figure, '[role=spinbutton]')) await strike(each, 'Delete');
  await choose(figure, 'Matrix');
  expect(wordsOf(figure)).toMatch('40 of 29,820 options');
  expect(textsAt(figure, '.tile-shelf .table-label').at(-1)).toBe('+77 sets');
}, 60_000);

test('an absorber plants a flag, and is refused the flagged set', async () => {
  const figure = await visit('one-absorber');
  await pressAll(figure, 'Start again', /^The set \{5,6\}/);
  expect(cards(figure)).toHaveLength(3);
  await press(figure, /^The absorber of \{5,6\}, with 11 across \{2,9\}/);
  expect(textsAt(figure, '.table-piece.at-fault')).toEqual(['9']);
  await press(figure, /^The set \{2,9\}, flagged/);
  expect(said(figure)).toMatch('its tiles are safe');
  await press(figure, /^The set \{3,8\}/);
  expect(allIn(figure, '.table-piece.in-bin')).toHaveLength(4);
});

test('each attempt adds a part to the picture', async () => {
  const figure = await visit('build');
  const parts = () =>
    ['.table-piece', '.colour-flag', '.set-tray.at-fault'].map(
      (part) => allIn(figure, part).length,
    );
  expect(said(figure)).toMatch('one cover, and it is a solution');
  expect(parts()).toEqual([30, 5, 0]);
  await press(figure, 'Back');
  expect(parts()).toEqual([30, 0, 2]);
  await press(figure, 'Back');
  expect(parts()).toEqual([0, 0, 0]);
  expect(textsAt(figure, '.run-checks text')).toEqual(['repeats 1', 'repeats 1']);
});

test('a cell’s cards can each be tried, and absorbers clear the leftovers', async () => {
  const inspect = await visit('inspect');
  expect(cards(inspect)).toHaveLength(12);
  await press(inspect, /^The 7 in/);
  expect(inCells(inspect)).toBe('77');
  expect(said(inspect)).toMatch('flags {4,7} and {1,3,7}');
  await click(cell(inspect, 2, 1));
  expect(cards(inspect)).toHaveLength(2);

  const leftovers = await visit('leftovers');
  expect(allIn(leftovers, '.table-piece.at-fault')).toHaveLength(18);
  await choose(leftovers, 'Absorbers');
  expect(allIn(leftovers, '.table-piece.in-bin')).toHaveLength(18);
});

test('the search that counts tiles wins the race', async () => {
  const figure = await visit('payoff');
  expect(textsAt(figure, '.board-tile.marked')).toEqual(['5']);
  await stepToEnd(figure);
  expect(said(figure)).toMatch('A took 20 turns and two guesses. B took 13 turns and no guesses.');
  expect(allIn(figure, '.turn.wasted')).toHaveLength(5);
  await strike(figure.querySelector('[role=spinbutton]'), '2');
  await expect.poll(() => said(figure), { timeout: 15_000 }).toMatch('both searches stop at once');
});

test('the figures of counts answer the reader', async () => {
  const explosion = await visit('explosion');
  expect(said(explosion)).toMatch('20,160 arrangements');
  const slider = explosion.querySelector('.slider input');
  slider.value = 2;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  await endAnimations();
  expect(textsAt(explosion, '.order').join(' ')).toBe('19 91 28 82 37 73 46 64');

  const mistake = await visit('mistake');
  expect(textsAt(mistake.querySelector('.covers-found svg'), '.digit')).toEqual([...'1111']);
  await choose(mistake, '3×2');
  expect(said(mistake)).toMatch('finds no covers');

  const methods = await visit('methods');
  expect(wordsOf(methods)).toMatch('7,414,512');
  await choose(methods, 'Arrangements as options');
  expect(said(methods)).toMatch('C takes 28,608 options, about 72 times');
  await choose(methods, '4×4');
  expect(wordsOf(methods)).toMatch('785');
});

test.each([
  ['visualiser', 2, { showsOptions: true }, { showsMatrix: true }],
  ['inspect', 1, { choice: 1 }, { cell: 2, choice: 1 }],
])('an old link to %s opens as it was meant', async (id, version, old, now) => {
  const { entry, built } = await figureAt(`kakuro-as-xcc/${id}`);
  expect((await openChanges(entry, built, old, version)).changes).toEqual(now);
});
