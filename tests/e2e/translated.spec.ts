import { cell, clue, expect, openFigure, press, test, verdict, wake } from './reader.ts';
import { startTranslator } from './translator.ts';

const translate = (page, manner = 'wrapping') => page.evaluate(startTranslator, manner);
const button = (scope, name) => scope.getByRole('button', { name: new RegExp(`^${name}$`, 'i') });

for (const manner of ['wrapping', 'in place', 'copying']) {
  test(`the badge, counter and sentence follow the figure under a translator: ${manner}`, async ({
    page,
  }) => {
    const figure = await openFigure(page, 'by-hand.html', 'walkthrough');
    await translate(page, manner);
    await press(figure, 'Next', 5);
    await expect(figure.locator('.stepper-count')).toHaveText('5/9');
    await expect(figure.locator('.sentence')).toHaveText(/^4 ACROSS HAS ONE CELL[^a-z]* CELLS\.$/);
    await clue(figure, 'across', 1, 1).press('ArrowUp');
    await expect(verdict(figure)).toHaveText('NO SOLUTION');
    await expect(figure.locator('.board font')).toHaveCount(0);
  });
}

test('words that have not changed keep their translation', async ({ page }) => {
  const figure = await openFigure(page, 'by-hand.html', 'walkthrough');
  await translate(page);
  const kept = await figure.locator(':is(figcaption, .primary) font').elementHandles();
  await press(figure, 'Next', 2);
  await expect(figure.locator('.stepper-count')).toHaveText('2/9');
  expect(kept).toHaveLength(2);
  for (const words of kept) expect(await words.evaluate((font) => font.isConnected)).toBe(true);
});

test('a sentence reordered before its figure wakes keeps its colours', async ({ page }) => {
  const terms = () =>
    page
      .locator('#crossing .sentence .term')
      .evaluateAll((all) => all.map((term) => term.textContent.toUpperCase() + term.className));
  await openFigure(page, 'by-hand.html', 'crossing');
  const expected = (await terms()).sort();
  expect(expected.length).toBeGreaterThan(1);
  await page.goto('glossary.html');
  await page.setViewportSize({ width: 800, height: 300 });
  await page.goto('by-hand.html');
  await expect(page.locator('astro-island[ssr] #crossing')).toHaveCount(1);
  await translate(page, 'reordering');
  await wake(page, 'crossing');
  expect((await terms()).sort()).toEqual(expected);
});

test('code and digits are not for translation, even before a figure wakes', async ({ page }) => {
  await page.goto('propagation.html');
  await translate(page);
  await expect(page.locator('h1')).toHaveText(/^[^a-z]+$/);
  await expect(page.locator(':is(pre, code, .board, .tiles) font')).toHaveCount(0);
});

test('Present and its dialog work translated', async ({ page }) => {
  const figure = await openFigure(page, 'by-hand.html', 'walkthrough');
  await translate(page);
  await button(figure, 'Present').click();
  const place = page.locator('.present-bar [role=status]');
  await expect(place).toHaveText(/^FIGURE 3 OF \d+$/);
  await page.keyboard.press('PageDown');
  await expect(page.locator('.stage .stepper-count')).toHaveText('1/9');
  await page.keyboard.press('Shift+PageDown');
  await expect(place).toHaveText(/^FIGURE 4 OF \d+$/);
  await button(page, 'QR code').click();
  await expect(page.locator('.stage dialog')).toContainText('CLOSE');
});

test('the Lab works translated', async ({ page }) => {
  await openFigure(page, 'lab.html', 'lab');
  await translate(page);
  await button(page, 'Open').click();
  await page.getByLabel('Paste a puzzle or a link').fill('# 3\\ 3\\\n\\3 . .\n\\3 . .');
  await button(page, 'Open this text').click();
  await expect(verdict(page)).toHaveText('SEVERAL SOLUTIONS');
  for (const name of ['Edit', 'Givens']) await page.getByRole('radio', { name }).check();
  await cell(page, 1, 1).press('1');
  await expect(verdict(page)).toHaveText('EXACTLY ONE SOLUTION');
  await cell(page, 1, 1).press('9');
  await expect(verdict(page)).toHaveText('NO SOLUTION');
});
