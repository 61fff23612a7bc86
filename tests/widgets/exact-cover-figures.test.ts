// @vitest-environment happy-dom
import { expect, onTestFinished, test, vi } from 'vitest';
import { h, render } from 'preact';
import { builtFigure } from '../../src/content/figures.ts';
import { PlacedFigure } from '../../src/content/PlacedFigure.tsx';
import { linkTo } from '../../src/content/link-to.ts';
import { visitFigure } from '../support/chapter-figure.ts';
import { choose, press, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';
import { allIn, buttons, nameOf, textsAt } from '../support/reading.ts';

withLivePage();

const readingOf = (figure, selector) => nameOf(figure.querySelector(selector));

test('the basket holds what is packed, and counts the options for the rest', async () => {
  const figure = await visitFigure('exact-cover/picnic');
  await press(figure, 'Box 6');
  expect(allIn(figure, '.table-foot .food')).toHaveLength(5);
  expect(readingOf(figure, '.table-foot')).toMatch('nuts: covered. tea: 0.');
});

test('dishes share the oven only when it has colours', async () => {
  const plain = await visitFigure('exact-cover/dinner');
  expect(buttons(plain, /^toast/).map(nameOf)).toEqual([expect.stringMatching('ruled out')]);
  await press(plain, /^toast/);
  expect(allIn(plain, '.turned-away')).toHaveLength(1);
  await press(plain, 'soup');
  expect(readingOf(plain, '.kitchen')).toMatch('sweet: empty. oven: pie. pan: soup.');

  const coloured = await visitFigure('exact-cover/oven');
  expect(wordsOf(coloured)).toMatch('does not suit meringue');
  for (const dish of ['toast', 'crumble']) await press(coloured, dish);
  expect(wordsOf(coloured)).toMatch('An exact cover');
  expect(readingOf(coloured, '.kitchen')).toMatch(
    'oven: pie, toast, crumble. pan: empty. The oven is hot.',
  );
});

test('the tree of Algorithm X names an option, and its ending, only once it has met them', async () => {
  const figure = await visitFigure('exact-cover/cover-search');
  expect(textsAt(figure, '.tree text').filter(Boolean)).toEqual(['Box 1', 'Box 6']);
  expect(allIn(figure, '.tree .contradiction')).toHaveLength(0);
  await press(figure, 'Next', 2);
  expect(allIn(figure, '.tree .contradiction')).not.toHaveLength(0);
  expect(readingOf(figure, '.tree')).toMatch('Taken now: Box 2.');
});

test('a link from the list to a node that is out is drawn as wrong', async () => {
  const figure = await visitFigure('exact-cover/links');
  await press(figure, 'Take C out');
  expect(allIn(figure, '.list-link.wrong')).toHaveLength(0);
  await press(figure, 'Put B back');
  expect(allIn(figure, '.list-link.wrong')).toHaveLength(1);
});

test('the dance keeps its place at another grain, and can show both its records', async () => {
  const figure = await visitFigure('exact-cover/picnic-links');
  await press(figure, 'Next', 3);
  expect(textsAt(figure, '.dance-stack li')[0]).toBe('hide Box 3');
  await choose(figure, 'option');
  expect(wordsOf(figure)).toMatch('Try Box 1');
  await choose(figure, 'Show the search tree');
  expect(readingOf(figure, '.tree')).toMatch('Taken now: Box 1.');
});

test('the sandbox goes from cover to cover, and says when there is no other', async () => {
  const key = 'exact-cover/sandbox';
  const figure = await visitFigure(
    key,
    await linkTo(key, { preset: 'own', text: 'a\na\na\n', step: 0 }),
  );
  await vi.waitFor(() => expect(wordsOf(figure)).toMatch('One item to cover'));
  await press(figure, 'Next cover');
  expect(wordsOf(figure)).toMatch('An exact cover');
  await press(figure, 'Next cover');
  expect(wordsOf(figure)).toMatch(/Cover 2.* Give back one option.* Take option 2/);
  await press(figure, 'Next cover');
  expect(wordsOf(figure)).toMatch('found two covers, and there is no other');
});

test('the links take the problem saved in the sandbox, and follow its edits up to their limit', async () => {
  const figure = await visitFigure('exact-cover/picnic-links');
  const record = { version: 1, changes: { shelved: { own: 'x y\nx\ny\n' } } };
  localStorage.setItem('cross-sums:figure:exact-cover/sandbox', JSON.stringify(record));
  await choose(figure, 'Yours');
  expect(readingOf(figure, '.dance-columns')).toBe('The lists. x: 1. y: 2.');

  const sandbox = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => (render(null, sandbox), sandbox.remove()));
  localStorage.clear();
  render(h(PlacedFigure, { built: await builtFigure('exact-cover/sandbox') }), sandbox);
  await press(sandbox, 'Edit');
  const box = sandbox.querySelector('textarea');
  box.value = `a\n${'a\n'.repeat(17)}`;
  box.dispatchEvent(new Event('input', { bubbles: true }));
  await vi.waitFor(
    () => expect(wordsOf(figure)).toMatch('The limit is 12 items and 16 options'),
    3000,
  );
});
