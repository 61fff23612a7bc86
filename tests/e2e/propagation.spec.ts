import { formatPuzzle } from '../../src/lib/index.ts';
import { hardDraft, tiledBoard } from '../support/large-puzzles.ts';
import { expect, largeDigits, openFigure, press, pressMore, test, verdict } from './reader.ts';

async function paste(page, text) {
  const figure = await openFigure(page, 'propagation.html', 'sandbox');
  await pressMore(figure, 'Paste a puzzle');
  await figure.locator('textarea').fill(text);
  await press(figure, 'Load puzzle');
  return figure;
}

test('the race waits for a prediction, and ends level', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await openFigure(page, 'propagation.html', 'order-question');
  await expect(figure.locator('.racer p')).toHaveText([/26 left/, /39 left/]);
  await press(figure, 'The clever one');
  await expect(figure.locator('.racer p')).toHaveText([/16 left/, /16 left/]);
});

test('the queue plays until it is empty', async ({ page }) => {
  await page.clock.install();
  const figure = await openFigure(page, 'propagation.html', 'queue');
  await press(figure, 'Next', 4);
  await expect(figure.locator('.queue > .woken')).toHaveText(['11', '4', '7']);
  await press(figure, 'Play');
  await expect(async () => {
    await page.clock.runFor(2500);
    await expect(figure.locator('.queue')).toContainText('empty', { timeout: 50 });
  }).toPass({ intervals: [0] });
});

test('a pasted 31×46 puzzle plays to its end, and can be paused on the way', async ({ page }) => {
  const puzzle = tiledBoard(31, 46);
  const figure = await paste(page, formatPuzzle(puzzle));
  await page.keyboard.press('Escape');
  await expect(verdict(figure)).toHaveText('Exactly one solution');
  await press(figure, 'Play');
  await press(figure, 'Pause');
  await press(figure, 'Play');
  await expect(figure).toContainText('every cell is down to one digit', { timeout: 60_000 });
  await expect(largeDigits(figure)).toHaveCount(puzzle.cells.length);
});

test('a puzzle too hard for the budget is "not finished"', async ({ page }) => {
  const figure = await paste(page, formatPuzzle(hardDraft()));
  await expect(verdict(figure)).toHaveText('Not finished', { timeout: 45_000 });
  await expect(figure).toContainText('reached its limit');
});

test('a mistake in a pasted puzzle is placed, shown as text, and loses nothing', async ({
  page,
}) => {
  const text = '# 7\\ 3\\\n\\10 <b>x</b> .\n\\11 . .';
  const figure = await paste(page, text);
  await expect(figure.locator('.paste-box [role=alert]')).toContainText(
    'Line 2, column 5: “<b>x</b>” is not a square',
  );
  await expect(figure.locator('textarea')).toHaveValue(text);
});

test('the sandbox shows levels, and its candidates only when zoomed in', async ({ page }) => {
  const figure = await openFigure(page, 'propagation.html', 'sandbox');
  const marks = figure.locator('.digits > .marks').first();
  await expect(marks).toBeHidden();
  await press(figure, 'Zoom in');
  await expect(marks).toBeVisible();
});
