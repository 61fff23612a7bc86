// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { linkTo } from '../../src/content/link-to.ts';
import { visitFigure } from '../support/chapter-figure.ts';
import { choose, press, strike, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';

withLivePage();

const visit = async (id, state?) =>
  visitFigure(`learning/${id}`, await linkTo(`learning/${id}`, state));
const lesson = (figure) => wordsOf(figure.querySelector('.lesson-line'));

test('turning a key over mends one clause, and shows the next that is false', async () => {
  const figure = await visit('clauses');
  await press(figure, 'the left cell is 1: no');
  expect(wordsOf(figure)).toContain('This clause is false');
  await press(figure, 'the right cell is 1: no');
  expect(wordsOf(figure)).toContain('Every clause so far holds');
});

test('the keyboard moves the cut, and the clause follows in either notation', async () => {
  const figure = await visit('conflict');
  await choose(figure, 'Second');
  expect(wordsOf(figure)).toContain('two ringed facts came with guess 3');
  await strike(figure.querySelector('[role=slider]'), 'ArrowLeft');
  expect(lesson(figure)).toBe('In 8 across, the left cell is 1, or the right cell is 1.');
  expect(figure.querySelectorAll('.blamed')).toHaveLength(2);
  await choose(figure, 'notation');
  expect(lesson(figure)).toMatch(/^\(x[₀-₉]+ ∨ x[₀-₉]+\)$/);
});

test.each([
  ['p cnf 2 2\n1 2 0\n-1 0\n%\n0\n', 'A solution: -1 2'],
  ['p cnf 1 1\n0\n', 'Unsatisfiable'],
  ['p cnf 2 1\n1 3 0\n', 'Line 2, column 3'],
])('the sandbox answers %j', async (text, answer) => {
  const figure = await visit('sandbox', { input: 'dimacs', text });
  expect(wordsOf(figure)).toContain(answer);
  expect(figure.querySelector('textarea').value).toBe(text);
});
