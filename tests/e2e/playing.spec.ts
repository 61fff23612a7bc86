import { cell, expect, largeDigits, openFigure, press, pressMore, test, wake } from './reader.ts';

for (const [file, id] of [
  ['pentomino.html', 'demo'],
  ['rules.html', 'two-by-two'],
  ['propagation.html', 'candidates'],
  ['propagation.html', 'revise'],
]) {
  test(`${id} hears a digit after the pad, keeps it, and can be started again`, async ({
    page,
    context,
  }) => {
    const figure = await openFigure(page, file, id);
    const digits = figure.locator('.frame-picture .digits');
    const blank = await digits.textContent();
    await press(figure, '1');
    const pressed = await digits.textContent();
    await page.keyboard.press('2');
    await expect(digits).not.toHaveText(pressed);
    const typed = await digits.textContent();

    const later = await context.newPage();
    await expect((await openFigure(later, file, id)).locator('.frame-picture .digits')).toHaveText(
      typed,
    );
    await later.close();
    await page.reload();
    await wake(page, id);
    await expect(digits).toHaveText(typed);
    await pressMore(figure, 'Start again');
    await expect(digits).toHaveText(blank);
    await press(figure, 'Undo');
    await expect(digits).toHaveText(typed);
  });
}

test('a board opens with few controls, and Solve gives the keyboard back', async ({ page }) => {
  const buttons = (figure) => figure.locator('.frame-controls').getByRole('button', { name: /\D/ });
  const first = await openFigure(page, 'rules.html', 'two-by-two');
  await expect(buttons(first)).toHaveText(['Erase']);
  await press(first, '1');
  await expect(buttons(first)).toHaveText(['Erase', 'Undo', 'Redo', 'Start again']);

  const figure = await openFigure(page, 'pentomino.html', 'warm-up');
  await expect(buttons(figure)).toHaveText(['Erase', 'Pencil', 'Undo', 'Hint']);
  await pressMore(figure, 'Solve');
  await expect(figure.getByRole('button', { name: 'Back to my grid' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(figure.getByRole('button', { name: 'Hint' })).toBeFocused();
});

test('a guess can be typed after a button is pressed', async ({ page }) => {
  const figure = await openFigure(page, 'search.html', 'guess');
  const key = figure.locator('.pad-digit:not([aria-disabled])').first();
  const digit = await key.textContent();
  await key.click();
  await pressMore(figure, 'Start again');
  await page.keyboard.press(digit);
  await expect(figure.locator('.guess-path')).toContainText(`is ${digit}.`);
});

test('Undo takes the cursor back to the cell that it changed', async ({ page }) => {
  const figure = await openFigure(page, 'designing.html', 'boards');
  await cell(figure, 1, 1).click();
  for (const key of ['5', 'ArrowRight', 'Control+z', '6']) await page.keyboard.press(key);
  await expect(cell(figure, 1, 1)).toHaveAccessibleName(/: 6$/);
  await expect(largeDigits(figure)).toHaveText(['6']);
});

test('a link made during Solve opens at that step, and leaves the reader’s own grid alone', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await openFigure(page, 'pentomino.html', 'demo');
  await pressMore(figure, 'Solve');
  await press(figure, 'Next', 3);
  await pressMore(figure, 'Link');
  const link = await figure.getByRole('dialog').getByRole('textbox').inputValue();
  await press(figure, 'Close');
  await press(figure, 'Back to my grid');
  await page.keyboard.press('7');
  await expect(largeDigits(figure)).toHaveText(['7']);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('index.html');
  await openFigure(page, link, 'demo');
  await expect(figure.locator('.stepper-count')).toHaveText('3/50');
  await expect(figure.getByRole('button', { name: 'Play' })).toBeVisible();
  await press(figure, 'Back to my own');
  await expect(largeDigits(figure)).toHaveText(['7']);
});

test('a link with a position opens beside the reader’s own work, and each resumes', async ({
  page,
}) => {
  const lab = await openFigure(page, 'lab.html', 'lab');
  const field = page.getByRole('textbox', { name: 'Link to this puzzle' });
  async function expectAt(link, digits) {
    await page.goto('index.html');
    await openFigure(page, link, 'lab');
    await expect(largeDigits(lab)).toHaveText(digits);
  }
  await press(lab, '1');
  await press(page, 'Share');
  await expect(field).not.toHaveValue('');
  const plain = await field.inputValue();
  await page.getByLabel('Include my digits and marks').check();
  await expect(field).not.toHaveValue(plain);
  const withPosition = await field.inputValue();
  await press(page, 'Close');
  await press(lab, '2');

  await expectAt(withPosition, ['1']);
  await press(lab, '3');
  await expectAt(plain, ['2']);
  await expectAt(withPosition, ['3']);
});
