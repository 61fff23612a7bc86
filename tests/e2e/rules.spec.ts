import { cell, expect, openFigure, press, test } from './reader.ts';

test('a cell shows its two sums, and the prose lights up with the board', async ({ page }) => {
  const figure = await openFigure(page, 'rules.html', 'anatomy');
  await cell(figure, 1, 5).click();
  await expect(figure).toContainText('8 down is 7 + 1');

  const term = page.locator('button.term', { hasText: '13 across' }).first();
  await figure.getByRole('button', { name: '13 across' }).hover();
  await expect(term).toHaveClass(/lit/);
  await term.hover();
  await expect(figure.locator('.rings .across')).toHaveCount(1);
});

test('the 2×2 names the rule that a digit breaks, and is solved by keyboard', async ({ page }) => {
  const figure = await openFigure(page, 'rules.html', 'two-by-two');
  await press(figure, '2');
  await expect(figure).toContainText('That breaks the no-repeat rule');
  await press(figure, '8');
  await expect(figure).toContainText('That breaks the sum rule');

  await cell(figure, 1, 1).focus();
  for (const key of ['1', 'ArrowRight', '2', 'ArrowDown', '4', 'ArrowLeft', '3'])
    await page.keyboard.press(key);
  await expect(figure).toContainText('Every run adds up, and no digit repeats');
});
