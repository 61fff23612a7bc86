import { cell, clue, expect, largeDigits, openFigure, press, test, verdict } from './reader.ts';

test('the walkthrough ends on 21 47 13, and back then forward gives the same picture', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await openFigure(page, 'by-hand.html', 'walkthrough');
  const picture = async () => [
    await figure.locator('.board > [aria-hidden]').first().innerHTML(),
    await figure.locator('.frame-words').innerText(),
  ];
  const pictures = [];
  for (let step = 0; step < 9; step++) {
    pictures.push(await picture());
    await press(figure, 'Next');
  }
  await expect(largeDigits(figure)).toHaveText([...'214713']);
  for (const earlier of pictures.reverse()) {
    await press(figure, 'Back');
    expect(await picture()).toEqual(earlier);
  }
});

for (const width of [1280, 360]) {
  test(`the controls stay put as the words change at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    const figure = await openFigure(page, 'by-hand.html', 'walkthrough');
    const place = () =>
      figure
        .locator('.stepper')
        .evaluate((stepper) => stepper.getBoundingClientRect().top + scrollY);
    await page.evaluate(() => document.fonts.ready);
    const start = await place();
    for (let step = 0; step < 9; step++) {
      await press(figure, 'Next');
      expect(await place()).toBeCloseTo(start, 0);
    }
    await clue(figure, 'across', 2, 1).press('ArrowUp');
    await expect(verdict(figure)).toHaveText('No solution');
    expect(await place()).toBeCloseTo(start, 0);
  });
}

test('12 across is explained, and mended by 12 down', async ({ page }) => {
  const figure = await openFigure(page, 'by-hand.html', 'walkthrough');
  await clue(figure, 'across', 2, 1).click();
  await page.keyboard.type('12');
  await expect(figure.locator('.narration')).toContainText('11 down comes to 1 + 8 + 3 = 12');
  await press(figure, 'Back');
  await press(figure, 'Next');
  await press(figure, 'Explain');
  await expect(figure).toContainText('The across clues add up to 19 and the down clues to 18');

  await figure.getByRole('button', { name: /Change 11 down to 12/ }).click();
  await expect(verdict(figure)).toHaveText('Exactly one solution');
  await expect(largeDigits(figure)).toHaveText([...'214813']);

  await page.getByRole('button', { name: 'Bring them back' }).first().click();
  await expect(figure.locator('.narration')).toContainText('Six empty cells');
  await figure.getByRole('slider', { name: 'Step' }).press('End');
  await expect(largeDigits(figure)).toHaveText([...'214713']);
  await expect(page.getByText('This describes the original').first()).toBeHidden();
});

test('a clue can be dragged, erased and undone', async ({ page }) => {
  const figure = await openFigure(page, 'by-hand.html', 'totals');
  const target = clue(figure, 'across', 1, 1);
  await target.hover();
  const box = await target.boundingBox();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2 - 30, { steps: 4 });
  await page.mouse.up();
  await expect(figure).toContainText('across 5 + 11 + 4 = 20');
  await expect(figure.locator('.total-gap')).toBeVisible();
  await press(figure, 'Erase');
  await expect(verdict(figure)).toHaveText('Exactly one solution');
  await press(figure, 'Undo');
  await expect(figure).toContainText('both totals come to 18');
});

test('with no mend to offer, the figure says so and offers Undo', async ({ page }) => {
  const figure = await openFigure(page, 'by-hand.html', 'totals');
  await clue(figure, 'across', 2, 1).pressSequentially('3');
  await expect(figure).toContainText('no such change gives a solution');
  await press(figure, 'Undo my change');
  await expect(figure).toContainText('both totals come to 18');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('a digit of the answer moves its clues, and two solutions are compared', async ({
    page,
  }) => {
    const figure = await openFigure(page, 'by-hand.html', 'answer');
    await cell(figure, 2, 1).tap();
    await figure.getByRole('button', { name: 'Raise the digit' }).tap();
    await expect(clue(figure, 'down', 1, 1)).toHaveAttribute('aria-valuenow', '8');
    await expect(verdict(figure)).toHaveText('Several solutions');
    await expect(figure.locator('.two-solutions svg')).toHaveCount(2);
  });

  test('a mistyped clue is refused and kept', async ({ page }) => {
    const figure = await openFigure(page, 'by-hand.html', 'totals');
    await clue(figure, 'down', 1, 1).tap();
    await figure.getByRole('textbox').fill('7x');
    await expect(figure.getByRole('alert')).toContainText('whole number');
    await expect(figure.getByRole('textbox')).toHaveValue('7x');
  });
});
