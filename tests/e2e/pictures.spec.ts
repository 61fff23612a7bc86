import { readFile } from 'node:fs/promises';
import { axeViolations } from './axe.ts';
import { expect, openFigure, press, test, pressMore } from './reader.ts';

async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await file.path());
}

test('a figure downloads as a picture that stands alone, light in a dark theme', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openFigure(page, 'search.html', 'tree');
  await press(page.locator('#tree'), 'More');
  await press(page, 'Download a picture…');
  await expect(page.getByRole('dialog').getByRole('img')).toHaveCount(2);
  await expect(page.getByRole('dialog').locator('.picture-previews label')).toHaveText([
    'Board',
    'Search tree',
  ]);
  expect(await axeViolations(page, { within: 'dialog' })).toEqual([]);

  const colour = String(await downloaded(page, 'Download SVG'));
  expect(colour).toContain('fill="#2b3040"');
  expect(colour).not.toMatch(/var\(|class=|dominant-baseline|href=|url\((?!data:|#)/);

  await page.getByRole('radio', { name: 'Black and white' }).check();
  const plain = String(await downloaded(page, 'Download SVG'));
  expect(plain).toContain('fill="#000000"');
  expect(plain).not.toMatch(/"#(?!(..)\1\1)\w{6}"/);

  const png = await downloaded(page, 'Download PNG');
  expect(Math.max(png.readUInt32BE(16), png.readUInt32BE(20))).toBe(2400);
});

test('a stretched tree keeps the shape that it has on screen', async ({ page }) => {
  const figure = await openFigure(page, 'constraints.html', 'three-searches');
  const box = await figure
    .locator('.growing-tree')
    .first()
    .evaluate((svg) => svg.getBoundingClientRect().toJSON());
  await press(figure, 'More');
  await press(page, 'Download a picture…');
  await page.getByRole('dialog').getByRole('radio', { name: /tree/i }).first().check();
  const png = await downloaded(page, 'Download PNG');
  const margins = 2 * 28;
  expect(png.readUInt32BE(16) / png.readUInt32BE(20)).toBeCloseTo(
    (box.width + margins) / (box.height + margins),
    1,
  );
});

test('a control character in a name does not break the picture', async ({ page }) => {
  const figure = await openFigure(page, 'exact-cover.html', 'sandbox');
  await figure.getByRole('radio', { name: 'Yours' }).check();
  await press(figure, 'Edit');
  await figure.getByLabel('DLX text').fill('a\u0001 1,1 1,2\na\u0001 1,1 1,2\n');
  await press(figure, 'Done');
  await press(figure, 'Next');
  await press(figure, 'More');
  await press(page, 'Download a picture…');
  expect(String(await downloaded(page, 'Download SVG'))).toContain('a\uFFFD');
  // The PNG is drawn from the SVG, so the browser has parsed it.
  expect(String((await downloaded(page, 'Download PNG')).subarray(1, 4))).toBe('PNG');
});

test('the Lab’s downloads bear its title', async ({ page }) => {
  await openFigure(page, 'lab.html', 'lab');
  await page.getByRole('radio', { name: 'Edit', exact: true }).check();
  await page.getByLabel('Title of this puzzle').fill('Puzzle 3.2');
  async function nameFrom(label) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText(label).click(),
    ]);
    return file.suggestedFilename();
  }
  await press(page, 'Share');
  expect(await nameFrom('Download as a file')).toBe('Puzzle 3.2.kakuro');
  expect(await nameFrom('MiniZinc model')).toBe('Puzzle 3.2.mzn');
  await page.keyboard.press('Escape');
  await pressMore(page, 'Download a picture…');
  expect(await nameFrom('Download SVG')).toBe('Puzzle 3.2.svg');
});

test('the Lab prints its puzzle on one page, and comes back', async ({ page }) => {
  await openFigure(page, 'lab.html', 'lab');
  await page.getByRole('radio', { name: 'Edit', exact: true }).check();
  await page.getByLabel('Title of this puzzle').fill('Friday');
  await expect(page.locator('.editing')).toBeVisible();
  expect(String(await page.pdf()).match(/\/Type \/Page\b/g)).toHaveLength(1);
  await expect(page.locator('.board')).toHaveCount(1);
});
