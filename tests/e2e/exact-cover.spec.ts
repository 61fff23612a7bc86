import { expect, largeDigits, openFigure, press, test } from './reader.ts';

test('the links of the picnic go back in reverse, at any grain', async ({ page }) => {
  const figure = await openFigure(page, 'exact-cover.html', 'picnic-links');
  const lists = figure.getByRole('img', { name: /^The lists/ });
  await expect(lists).toHaveAccessibleName(/jam: Box 3, Box 6\./);
  await press(figure, 'Next', 3);
  await expect(lists).toHaveAccessibleName(/jam: Box 6\./);
  await expect(figure.getByRole('listitem').first()).toHaveText('hide Box 3');
  await page.getByRole('link', { name: 'the dead end' }).click();
  await expect(figure).toContainText('No option is left that could cover tea');
  await figure.getByRole('radio', { name: 'option' }).check();
  await expect(figure).toContainText('No option is left that could cover tea');
  await press(figure, 'Next', 2);
  await expect(figure).toContainText('Give back Box 1');
  await expect(lists).toHaveAccessibleName(/jam: Box 3, Box 6\./);
});

for (const width of [1280, 360]) {
  test(`Algorithm C steps to 21 47 13 with 6 cell options and 7 absorbers at ${width} px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    const figure = await openFigure(page, 'kakuro-as-xcc.html', 'visualiser');
    await press(figure, 'Show the options');
    await expect(figure.locator('.option')).toHaveCount(60);
    await press(figure, 'Next', 13);
    await expect(largeDigits(figure)).toHaveText([...'214713']);
    await expect(figure.getByRole('button', { name: /^The \d in .*: chosen$/ })).toHaveCount(6);
    await expect(figure.getByRole('button', { name: /^The absorber .*: chosen$/ })).toHaveCount(7);
    await press(figure, 'Show the full matrix');
    await expect(figure.locator('tbody tr')).toHaveCount(60);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
  });
}

test('with clues erased, the visualiser draws a part and says so', async ({ page }) => {
  const figure = await openFigure(page, 'kakuro-as-xcc.html', 'visualiser');
  await press(figure, 'Show the options');
  for (const each of await figure.getByRole('spinbutton', { name: /^Clue/ }).all())
    await each.press('Delete');
  await expect(figure).toContainText('29,820 options');
  await expect(figure.locator('.run-shelf').last()).toContainText('and 76 more sets');
  await expect(figure.locator('.option-row').last()).toContainText('6,956 more, too many to draw');
  await expect(figure.locator('.option.current')).toHaveCount(1);
  await press(figure, 'Show the full matrix');
  await expect(figure).toContainText('29,820 rows and 731 columns, too many to draw');
  await expect(figure.locator('tbody tr')).toHaveCount(40);
});
