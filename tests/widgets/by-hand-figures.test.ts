// @vitest-environment happy-dom
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/content/puzzles.ts';
import { lowest } from '../../src/lib/digits/digit-set.ts';
import { handStory } from '../../src/lib/narration/story/hand/hand-story.ts';
import { TEACHING_ROUTE } from '../../src/widgets/chapters/by-hand/teaching-route.ts';
import { visitFigure } from '../support/chapter-figure.ts';
import {
  cell,
  click,
  clue,
  press,
  pressMore,
  stepToEnd,
  strike,
  wordsOf,
} from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';
import '../support/seed.ts';

withLivePage();

const textsOf = (figure, selector) => [...figure.querySelectorAll(selector)].map(wordsOf);
const sentenceOf = (figure) => wordsOf(figure.querySelector('.sentence'));

test('the walkthrough lays out the sets in use, and only counts the others', async () => {
  const figure = await visitFigure('by-hand/walkthrough');
  expect(figure.querySelector('.verdict')).toBeNull();
  await press(figure, 'Next', 4);
  expect(textsOf(figure, '[data-shelf]')).toEqual(['13', '124']);
  expect(textsOf(figure, '[data-shelf] .marked')).toEqual(['1', '1']);
  expect(figure.querySelectorAll('.evidence-arrow')).toHaveLength(2);
  expect(textsOf(figure, '.shelf-count')).toEqual(['four sets', 'five sets']);
  expect(textsOf(figure, '.digit')).toEqual(['1']);
});

test('choosing a cell takes the step there, and the story goes on from it', async () => {
  const figure = await visitFigure('by-hand/walkthrough');
  await click(cell(figure, 3, 1));
  expect(sentenceOf(figure)).toMatch('The only digit they share is 1');
  await strike(cell(figure, 3, 2), 'Enter');
  expect(sentenceOf(figure)).toMatch('4 − 1 = 3');
  await press(figure, 'Back');
  await press(figure, 'Next');
  expect(textsOf(figure, '.digit')).toEqual(['1', '3']);
  await stepToEnd(figure);
  expect(textsOf(figure, '.digit').join('')).toBe('214713');
});

test('a cell that its runs cannot narrow says so, and takes no step', async () => {
  const figure = await visitFigure('by-hand/walkthrough');
  await click(cell(figure, 2, 2));
  await click(cell(figure, 2, 2));
  expect(sentenceOf(figure)).toMatch('both still allow 2 to 8 here');
  expect(figure.querySelector('.stepper input').value).toBe('1');
  await strike(clue(figure, 'across', 2, 1), 'ArrowUp');
  expect(wordsOf(figure.querySelector('.verdict'))).toBe('No solution');
});

test('whatever cells are chosen, the steps end on the solution', () => {
  const puzzle = puzzleNamed('teaching');
  const detour = fc.record({ step: fc.nat(12), cell: fc.nat(5) });
  fc.assert(
    fc.property(fc.array(detour, { maxLength: 8 }), (detours) => {
      const story = handStory(puzzle, TEACHING_ROUTE, detours);
      const frames = Array.from({ length: story.lastStep + 1 }, (_, step) => story.frameAt(step));
      expect(frames.at(-1).outcome).toBe('solved');
      expect([...frames.at(-1).candidates].map(lowest)).toEqual([2, 1, 4, 7, 1, 3]);
    }),
  );
});

test('what Reset the figure clears can be brought back', async () => {
  const figure = await visitFigure('by-hand/walkthrough');
  await strike(clue(figure, 'across', 2, 1), 'ArrowUp');
  await pressMore(figure, 'Reset the figure');
  expect(clue(figure, 'across', 2, 1).getAttribute('aria-valuenow')).toBe('11');
  await press(figure, 'Bring back');
  expect(clue(figure, 'across', 2, 1).getAttribute('aria-valuenow')).toBe('12');
});
