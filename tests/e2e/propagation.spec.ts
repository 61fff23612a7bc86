import { formatPuzzle } from '../../src/lib/index.ts';
import { hardDraft, tiledBoard } from '../support/large-puzzles.ts';
import { expect, largeDigits, openFigure, press, test, verdict } from './reader.ts';

async function paste(page, text) {
  const figure = await openFigure(page, 'propagation.html', 'sandbox');
  await press(figure, 'Paste a puzzle');
  await figure.locator('textarea').fill(text);
  await press(figure, 'Load puzzle');
  return figure;
}

test('a placed digit drops sets from its run', async ({ page }) => {
  const figure = await openFigure(page, 'propagation.html', 'revise');
  await press(figure, '4');
  await expect(figure.getByRole('img', { name: /ruled out/ })).toHaveCount(2);
});

test('the race waits for a prediction, and ends level', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await openFigure(page, 'propagation.html', 'order-question');
  await expect(figure.locator('.racer p')).toHaveText([/26 left/, /39 left/]);
  await press(figure, 'The clever one');
  await expect(figure.locator('.racer p')).toHaveText([/16 left/, /16 left/]);
});

test('runs revised in any order reach the same end', async ({ page }) => {
  const figure = await openFigure(page, 'propagation.html', 'any-order');
  for (const pick of ['first', 'last']) {
    const busy = figure.getByRole('button', { name: /would strike/ });
    while ((await busy.count()) > 0) await busy[pick]().click();
    await expect(figure).toContainText('no run can strike anything more');
    await press(figure, 'Start again');
  }
  const endings = figure.locator('.endings li');
  const [first, second] = await Promise.all(
    [0, 1].map((index) => endings.nth(index).locator('.digits').textContent()),
  );
  expect(first).toBe(second);
  expect(await endings.nth(0).locator('p').innerText()).not.toBe(
    await endings.nth(1).locator('p').innerText(),
  );
});

test('the queue plays until it is empty', async ({ page }) => {
  await page.clock.install();
  const figure = await openFigure(page, 'propagation.html', 'queue');
  await press(figure, 'Next', 4);
  await expect(figure.locator('.woken')).toHaveText([/11 across/, /4 across/, /7 down/]);
  await press(figure, 'Play');
  await expect(async () => {
    await page.clock.runFor(2500);
    await expect(figure.locator('.queue')).toContainText('Empty', { timeout: 50 });
  }).toPass({ intervals: [0] });
});

test('each strength shows the digit that it cannot strike', async ({ page }) => {
  const figure = await openFigure(page, 'propagation.html', 'strengths');
  await expect(figure.locator('.eyebrow')).toHaveText([/Stalls/, 'Solved', 'Solved']);
  await figure.getByRole('radio', { name: 'D' }).check();
  await expect(figure.locator('.eyebrow')).toHaveText([/Stalls/, /Stalls/, 'Solved']);
  await expect(figure.locator('.mark-ring')).toHaveText(['3', '2']);
});

test('a pasted 31×46 puzzle plays to its end, and can be paused on the way', async ({ page }) => {
  const puzzle = tiledBoard(31, 46);
  const figure = await paste(page, formatPuzzle(puzzle));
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
