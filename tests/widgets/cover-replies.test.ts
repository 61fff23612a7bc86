// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { visitFigure } from '../support/chapter-figure.ts';
import { cell, choose, click, clue, press, strike, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';
import { allIn, allNamed, buttons, nameOf, textsAt, verdict, wordsAt } from '../support/reading.ts';

withLivePage();

test('Undo goes back through the moves of a link', async () => {
  // B and then C are out.
  const link = '#links=v1.eJyrViooSi0uTi1Wsoo20jGOrQUANt0FxQ';
  const figure = await visitFigure('exact-cover/links', link);
  expect(wordsOf(figure)).toMatch('Forwards: A D.');
  await press(figure, 'Undo', 2);
  expect(wordsOf(figure)).toMatch('Forwards: A B C D.');
});

test('dishes share the oven only when it has colours', async () => {
  const plain = await visitFigure('exact-cover/dinner');
  expect(buttons(plain, /^toast/).map(nameOf)).toEqual([expect.stringMatching('ruled out')]);
  const coloured = await visitFigure('exact-cover/oven');
  expect(wordsOf(coloured)).toMatch('purifies away meringue');
  for (const dish of ['toast', 'crumble']) await press(coloured, dish);
  expect(wordsOf(coloured)).toMatch('An exact cover');
});

test('options are picked by hand, say why they are ruled out, and follow a changed clue', async () => {
  const figure = await visitFigure('kakuro-as-xcc/visualiser');
  await press(figure, 'Show the options');
  await press(figure, /^The 4 in the middle left cell/);
  await press(figure, /^The 8 in the middle right cell/);
  expect(wordsAt(figure, '.narration')).toMatch(
    'It needs 11 across to be {3,8}, but the 4 in the middle left cell has made it {4,7}',
  );
  await press(figure, 'Undo');
  expect(wordsOf(figure)).toMatch('0 chosen');

  await strike(clue(figure, 'across', 2, 1), 'ArrowUp');
  expect(wordsAt(figure, '.narration')).toMatch('there is no cover');
  expect(textsAt(figure, '.run-shelf')[1]).toMatch('12 across');
});

test('a row of the matrix is pressed to take its option', async () => {
  const figure = await visitFigure('kakuro-as-xcc/visualiser');
  await press(figure, 'More settings');
  await choose(figure, 'Backs up');
  expect(textsAt(figure, '.tile.scarcest')).toEqual(['4']);
  await press(figure, 'Show the options');
  await press(figure, 'Show the full matrix');
  await click(figure.querySelector('tbody button'));
  expect(wordsOf(figure)).toMatch('1 chosen');
  expect(allIn(figure, '.tiles .taken')).toHaveLength(2);
});

test('an absorber sets a colour, and is refused the set in use', async () => {
  const figure = await visitFigure('kakuro-as-xcc/one-absorber');
  await press(figure, 'Start again');
  await press(figure, /Absorb \{5,6\}, colour \{2,9\}/);
  expect(textsAt(figure, '.run-colour')).toEqual(['colour {2,9}']);
  expect(textsAt(figure, '.tile.stranded')).toEqual(['9']);
  await press(figure, /Absorb \{2,9\}, colour \{4,7\}/);
  expect(wordsOf(figure)).toMatch('Refused: that set is in use');
  expect(wordsOf(figure)).toMatch('Bin: two tiles');
});

test('the other figures of the encoding answer the reader', async () => {
  const explosion = await visitFigure('kakuro-as-xcc/explosion');
  expect(wordsOf(explosion)).toMatch('20,160 arrangements');
  await press(explosion, 'Cells: one more');
  expect(wordsOf(explosion)).toMatch('40,320 arrangements');
  expect(wordsAt(explosion, '.orders')).toMatch('12346789 12346798');

  const build = await visitFigure('kakuro-as-xcc/build');
  expect(wordsOf(build)).toMatch('one cover, and it is a solution');
  await press(build, 'Back');
  expect(textsAt(build, '.faulty b')).toEqual(['✗ not 11', '✗ not 11']);

  const payoff = await visitFigure('kakuro-as-xcc/payoff');
  expect(textsAt(payoff, '.tile.marked')).toEqual(['5']);
  await strike(payoff.querySelector('[role=spinbutton]'), '2');
  await expect.poll(() => wordsOf(payoff), { timeout: 15_000 }).toMatch('Dead end');

  const inspect = await visitFigure('kakuro-as-xcc/inspect');
  await click(cell(inspect, 2, 2));
  await press(inspect, /^The 7/);
  expect(textsAt(inspect, '.tile.in-option')).toEqual(['7', '7']);
  expect(textsAt(inspect, '.run-colour.marked')).toEqual(['{4,7}', '{1,3,7}']);

  const leftovers = await visitFigure('kakuro-as-xcc/leftovers');
  expect(allIn(leftovers, '.tiles .stranded')).toHaveLength(18);
  await choose(leftovers, 'Absorbers');
  expect(allIn(leftovers, '.tiles .absorbed')).toHaveLength(18);

  const mistake = await visitFigure('kakuro-as-xcc/mistake');
  expect(textsAt(mistake.querySelector('.covers-found svg'), '.digit')).toEqual([...'1111']);
  await choose(mistake, '3×2');
  expect(wordsOf(mistake)).toMatch('finds no covers');

  const methods = await visitFigure('kakuro-as-xcc/methods');
  expect(wordsOf(methods)).toMatch('7,414,512');
  await choose(methods, 'Arrangements as options');
  expect(wordsOf(methods)).toMatch('C takes 28,608 options, about 72 times');
  await choose(methods, '4×4');
  expect(wordsOf(methods)).toMatch('785');
});

const chooseCage = (figure, letter) =>
  click(buttons(figure, new RegExp(`Cage ${letter}\\. Row`)).at(-1));

async function switchCage(figure, isOn) {
  const box = figure.querySelector('[type=checkbox]');
  if (box.checked !== isOn) await click(box);
}

test('a cage’s sets follow its clue, whichever other cages are off', async () => {
  const figure = await visitFigure('pentomino/switches');
  await switchCage(figure, false);

  const sum = () => allNamed(figure, '[role=spinbutton]', /^Clue of cage ., a sum/).at(-1);
  const [, letter] = nameOf(sum()).match(/cage (.)/);
  for (const key of '17') await strike(sum(), key);
  expect(wordsOf(figure)).toMatch('Its sum of 17 allows two sets');
  expect(textsAt(figure, '.frame-words .tiles')).toEqual(['12347', '12356']);

  await switchCage(figure, false);
  expect(wordsOf(figure)).toMatch('Its sum of 17 would allow two sets');
  for (const each of ['F', letter]) {
    await chooseCage(figure, each);
    await switchCage(figure, true);
  }
  expect(sum().getAttribute('aria-valuenow')).toBe('17');
  expect(verdict(figure)).toBe('No solution');
});

test('every cage is needed, and a cage’s options can be seen', async () => {
  const figure = await visitFigure('pentomino/switches');
  for (const letter of 'FILPTUWXYZ') {
    await chooseCage(figure, letter);
    await switchCage(figure, false);
    expect(verdict(figure)).toBe('Several solutions');
    await switchCage(figure, true);
    expect(verdict(figure)).toBe('Exactly one solution');
  }
  await strike(figure.querySelector('[role=spinbutton]'), 'ArrowUp');
  expect(verdict(figure)).toBe('No solution');

  const options = await visitFigure('pentomino/options');
  await press(options, 'Option: one more');
  expect(wordsOf(options)).toMatch('Option 2 of 125');
  expect(allNamed(options, '[role=img]', /^The cell/).map(wordsOf)).toEqual(['111']);
  await click(buttons(options, /^Row/).at(-1));
  expect(wordsOf(options)).toMatch(/Option 1 of.*from one set each of.*cage [^F]/);
});
