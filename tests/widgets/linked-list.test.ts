// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { visitFigure } from '../support/chapter-figure.ts';
import { press, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';

withLivePage();

test('Undo goes back through the moves of a link', async () => {
  // B and then C are out.
  const link = '#links=v1.eJyrViooSi0uTi1Wsoo20jGOrQUANt0FxQ';
  const figure = await visitFigure('exact-cover/links', link);
  expect(wordsOf(figure)).toMatch('Forwards: A D.');
  await press(figure, 'Undo', 2);
  expect(wordsOf(figure)).toMatch('Forwards: A B C D.');
});
