import { expect, openFigure, press, test } from './reader.ts';

test('the Lab’s first board leaves the stepper in view, and still', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openFigure(page, 'lab.html', 'lab');
  for (const name of ['Watch', 'exact cover']) await page.getByRole('radio', { name }).check();
  const next = page.getByRole('button', { name: 'Next' });
  await next.evaluate((button) => button.scrollIntoView({ block: 'end' }));
  for (const part of [next, page.locator('.watching .board').first()])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const before = await next.boundingBox();
  await press(page, 'Next', 5);
  expect(await next.boundingBox()).toEqual(before);
});

const middleOf = async (part) => {
  const { x, y, width, height } = await part.boundingBox();
  return [x + width / 2, y + height / 2];
};

for (const width of [360, 1280]) {
  test(`tiles are dragged to a cell and to the bin, or spring back, at ${width} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    const figure = await openFigure(page, 'kakuro-as-xcc.html', 'visualiser');
    await figure.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
    async function drag(...names) {
      const [from, to] = await Promise.all(
        names.map((name) => middleOf(figure.getByRole('button', { name }))),
      );
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    }
    await drag('The 4 of {4,7}', 'The middle left cell');
    await expect(figure.locator('.in-cell')).toHaveText(['4', '4']);
    await drag('The 8 of {3,8}', /^The bin/);
    await expect(figure.locator('.in-bin')).toHaveText(['8', '3']);
    await drag('The 7 of {4,7}', /^The bin/);
    await expect(figure).toContainText('its tiles are safe');
    await expect(figure.locator('.in-shelf')).toHaveCount(26);

    // The tiles must lie exactly over their board.
    const [board, tiles] = await figure.locator('svg.board').all();
    expect(await tiles.boundingBox()).toEqual(await board.boundingBox());
    await figure.getByRole('radio', { name: 'Matrix' }).check();
    await expect(figure.locator('.matrix-row.chosen')).toHaveCount(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}
