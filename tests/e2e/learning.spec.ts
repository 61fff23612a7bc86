import { expect, openFigure, test } from './reader.ts';

test('the cut is dragged, and a fact lights its cell', async ({ page }) => {
  const figure = await openFigure(page, 'learning.html', 'conflict');
  await figure.getByRole('slider', { name: 'The cut' }).hover({ force: true });
  const { x, y } = await figure.locator('.literal-chip.idle').boundingBox();
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
  await expect(figure).toContainText('the top cell is not 1, or the middle cell is not 3');

  const rings = figure.locator('.board .rings');
  const before = await rings.innerHTML();
  await figure.locator('.literal-chip.from-start').hover();
  await expect.poll(() => rings.innerHTML()).not.toBe(before);
});
