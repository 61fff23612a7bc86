import { formatPuzzle, why } from '../../src/lib/index.ts';
import { bundled } from '../support/puzzles.ts';
import { cell, expect, largeDigits, openFigure, press, test, pressMore } from './reader.ts';

test('a digit and a struck candidate are asked why, by pointer and keyboard', async ({ page }) => {
  const figure = await openFigure(page, 'propagation.html', 'ripple');
  await figure.getByRole('slider', { name: 'Step' }).press('End');
  const solved = await largeDigits(figure).count();

  await press(figure, 'Why?');
  await expect(figure).toContainText('Choose a cell');
  await expect(figure.getByRole('button', { name: 'Done' })).toBeFocused();
  await cell(figure, 1, 7).click();
  await expect(figure).toContainText('2 of the 18 clues are enough');
  await expect(figure.locator('.proof .clue-lit')).toHaveCount(2);
  const steps = figure.locator('.why-steps li');
  await expect(figure.locator('.proof-badges text')).toHaveCount(await steps.count());
  expect(await largeDigits(figure).count()).toBeLessThan(4);

  await page.keyboard.press('5');
  await expect(figure).toContainText('Why is this cell not 5?');
  await page.reload();
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toContainText('Why is this cell not 5?');
  await press(figure, 'Done');
  await expect(largeDigits(figure)).toHaveCount(solved);

  await press(figure, 'Why?');
  await cell(figure, 1, 7).click();
  await page.keyboard.press('Escape');
  await expect(figure.getByRole('button', { name: 'Why?', exact: true })).toBeFocused();
  await expect(steps).toHaveCount(0);
});

test('a long answer comes from the worker', async ({ page }) => {
  const puzzle = bundled('newspaper');
  const answer = why(puzzle, 11);
  const figure = await openFigure(page, 'propagation.html', 'sandbox');
  await pressMore(figure, 'Paste a puzzle');
  await figure.getByRole('textbox').fill(formatPuzzle(puzzle));
  await press(figure, 'Load puzzle');
  await figure.getByRole('slider', { name: 'Step' }).press('End');
  await press(figure, 'Why?');
  await cell(figure, puzzle.cells[11].row, puzzle.cells[11].col).click();
  await expect(figure).toContainText(`${answer.groups.length} of the ${puzzle.runs.length} clues`);
  await expect(figure.locator('.why-steps li')).toHaveCount(answer.steps.length);
  await expect(figure).not.toContainText('Working it out');
});
