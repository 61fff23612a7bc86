// @vitest-environment happy-dom
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { setOf } from '../../src/lib/digits/digit-set.ts';
import { inRings } from '../../src/widgets/chapters/exact-rule/rings.ts';
import { visitFigure } from '../support/chapter-figure.ts';
import { choose, click, press, strike, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';
import { allIn, buttons, nameOf, textsAt, wordsAt } from '../support/reading.ts';

withLivePage();

test('a candidate has a thread for each support, and is struck with none', async () => {
  const figure = await visitFigure('exact-rule/support');
  expect(allIn(figure, '.run-thread')).toHaveLength(2);
  await press(figure, 'The 2 in D');
  expect(allIn(figure, '.run-thread')).toHaveLength(0);
  expect(wordsOf(figure)).toMatch('No arrangement has the 2 in D');
  for (const name of ['Edit candidates', 'The 6 in A', 'Done', 'The 2 in D'])
    await press(figure, name);
  expect(wordsOf(figure)).toMatch('One is enough');
});

test('digits taken from cell to cell end in a full matching', async () => {
  const figure = await visitFigure('exact-rule/matching');
  await press(figure, 'The 6 in C');
  expect(wordsOf(figure)).toMatch('C has no digit');
  for (const name of ['The 1 in C', 'The 2 in A', 'The 6 in B']) await press(figure, name);
  expect(wordsOf(figure)).toMatch('They spell the arrangement 2 6 1 4 3');
});

test('the chain grows with each request, and ends at a free digit', async () => {
  const figure = await visitFigure('exact-rule/pushing');
  await press(figure, 'Next', 2);
  expect(textsAt(figure, '.run-chain text')).toEqual([...'C1A2B3', 'was free']);
});

test('however a run is edited, its rings give every cell and digit a seat of its own', () => {
  const digits = [1, 2, 3, 4, 6];
  const cells = fc.array(fc.subarray(digits).map(setOf), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(cells, (run) => {
      const { sockets, homes } = inRings(run, setOf(digits));
      const seats = [...sockets, ...Object.values(homes)];
      for (const [at, one] of seats.entries())
        for (const other of seats.slice(0, at))
          expect(Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y))).toBeGreaterThan(
            48,
          );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a crowd explains a strike, until an edit lets a line out of it', async () => {
  const figure = await visitFigure('exact-rule/crowd');
  expect(wordsOf(figure)).toMatch('A and C have only 1 and 2 between them');
  await choose(figure, 'Triple');
  expect(wordsAt(figure, '.run-pen')).toBe('three cells, three digits');
  await choose(figure, 'Pair');
  for (const name of ['Edit candidates', /^A might hold/, 'The 4 in A', 'Done', /^D might hold/])
    await press(figure, name);
  expect(wordsOf(figure)).toMatch('D takes the 2 and B takes the 6, which D let go');
  expect(allIn(figure, '.run-pen')).toHaveLength(0);
});

test('every set answers at once, and a candidate is struck only when all fail it', async () => {
  const figure = await visitFigure('exact-rule/sets');
  expect(buttons(figure, /^The set/).map(nameOf)).toEqual([
    'The set 1 2 3 7: A and B need it',
    'The set 1 2 4 6: supports it',
    'The set 1 3 4 5: has no 2',
  ]);
  expect(wordsAt(figure, '.narration')).toMatch(/^It stays One set supports the 2 in C/);
  await press(figure, /^The set 1 2 3 7/);
  expect(wordsAt(figure, '.sentence')).toMatch('in this set A and B have only 1 and 2');
  expect(wordsOf(figure)).not.toMatch('It stays');
  await press(figure, /^D might hold/);
  expect(wordsOf(figure)).toMatch('No set supports the 2 in D');
});

test('the keyboard tries a cell’s candidates in turn, and a pointer the nearest', async () => {
  const figure = await visitFigure('exact-rule/sets');
  const [cell] = buttons(figure, /^C might hold/);
  await strike(cell, 'Enter');
  expect(wordsOf(figure)).toMatch('the 3 in C');
  // The bottom left corner is empty, under the 4.
  await click(allIn(cell, '.run-spot')[6]);
  expect(wordsOf(figure)).toMatch('the 4 in C');
});
