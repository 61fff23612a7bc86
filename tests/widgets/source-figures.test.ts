// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/content/puzzles.ts';
import { tracePropagation } from '../../src/lib/propagate/trace.ts';
import { listingOf } from '../../src/widgets/kit/source/listing.ts';
import { visitFigure } from '../support/chapter-figure.ts';
import { choose, clue, press, stepToEnd, strike, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';
import { textsAt } from '../support/reading.ts';

withLivePage();

const litIn = (figure) => textsAt(figure, '.source-pane .lit').join(' ');

async function withCode(key) {
  const figure = await visitFigure(key);
  expect(figure.querySelector('.source-pane')).toBeNull();
  await choose(figure, 'Show the code');
  return figure;
}

test('a listing refuses a mark that could light the wrong line', () => {
  const source = ['a', 'b'].map((name) => `// #region ${name}\ngo();\n// #endregion\n`).join('');
  const marked = (mark) => listingOf(source, { file: '', regions: ['a', 'b'], marks: { mark } });
  expect(() => marked('go()')).toThrow('2 lines');
  expect(marked(['b', 'go()']).marks).toEqual({ mark: 2 });
});

test('the queue lights the line that each revision came to, and none for a wave', async () => {
  const figure = await withCode('propagation/queue');
  expect(litIn(figure)).toMatch('while');
  const { revisions } = tracePropagation(puzzleNamed('teaching'), { strength: 'union' });
  for (const { strikes } of revisions) {
    await press(figure, 'Next');
    expect(litIn(figure)).toMatch(strikes.length > 0 ? 'this.narrow(' : 'this.#filter(');
  }
  await press(figure, 'Next');
  expect(litIn(figure)).toMatch('return true');
  await strike(clue(figure, 'across', 1, 1), 'ArrowUp');
  expect(litIn(figure)).toBe('');
});

test('the search lights the line for what became of each guess', async () => {
  const figure = await withCode('search/tree');
  expect(litIn(figure)).toMatch('choices.push');
  while (!wordsOf(figure).includes('Dead end')) await press(figure, 'Next');
  expect(litIn(figure)).toMatch('engine.settle()');
  await stepToEnd(figure);
  expect(litIn(figure)).toMatch('finished: true');
});

test('the list lights the two lines of the last press', async () => {
  const figure = await withCode('exact-cover/links');
  expect(litIn(figure)).toMatch('= next[node]');
  await press(figure, 'Put B back');
  expect(litIn(figure)).toMatch(/= node;.*= node;/s);
});
