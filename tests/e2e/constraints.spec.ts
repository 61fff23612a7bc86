import { expect, openFigure, test } from './reader.ts';

test('the board is put together and pulled apart at the same step', async ({ page }) => {
  const figure = await openFigure(page, 'constraints.html', 'graph');
  const rows = () =>
    figure
      .locator('.variable rect')
      .evaluateAll((all) => new Set(all.map((one) => one.getBoundingClientRect().top)).size);
  expect(await rows()).toBe(1);
  await figure.getByLabel('Pull apart').press('Home');
  await expect.poll(rows).toBe(3);
  await expect(figure).toContainText('strikes nine values with no support');
});
