import { expect, openFigure, pagesOfPdf, test } from './reader.ts';

const table = (figure) => figure.getByRole('slider', { name: /^Clue/ });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where Plot has written a sum. Its squares go from the shortest run to the longest. */
const written = (figure, sum, nth = 0) =>
  middleOf(
    figure
      .locator('.table-plot:visible :is(.blue, .gold:not(.one-cell))')
      .getByText(String(sum), { exact: true })
      .nth(nth),
  );

async function clickAt(page, { x, y }) {
  await page.mouse.click(x, y);
}

for (const [width, longer, larger] of [
  [1280, 'ArrowDown', 'ArrowRight'],
  [360, 'ArrowRight', 'ArrowDown'],
]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 720 } });

    test('20 in four lists 12 sets, by pointer and by keyboard', async ({ page }) => {
      const figure = await openFigure(page, 'sum-table.html', 'heatmap');
      await clickAt(page, await written(figure, 14, 1));
      await expect(figure).toContainText('14 in three has 8 sets');
      await table(figure).press(longer);
      await table(figure).press(larger);
      await expect(figure).toContainText('20 in four has 12 sets');
      await expect(figure.locator('.shelved-set:visible')).toHaveCount(12);
    });

    test('a clue’s address shows its square and its sentence', async ({ page }) => {
      const figure = page.locator('#heatmap');
      for (const [anchor, name] of [
        ['clue-44-in-8', '44 in eight'],
        ['clue-3-in-2', '3 in two'],
      ]) {
        await page.goto(`sum-table.html#${anchor}`);
        await expect(figure).toContainText(`${name} has only one set`);
        await expect(figure.locator('.sum-marker:visible')).toBeInViewport({ ratio: 1 });
        await expect(figure.locator('.sentence')).toBeInViewport();
      }
    });

    test('a digit is dragged along the row, and both squares follow', async ({ page }) => {
      const figure = await openFigure(page, 'sum-table.html', 'duality');
      const digit = (name) => figure.getByRole('button', { name, exact: true });
      await digit('2').dragTo(digit('1'));
      await expect(figure).toContainText('1 + 3 + 4 = 8 flips to 9 + 7 + 6 = 22');
      await digit('3').click();
      const marker = figure.locator('.sum-marker.solid:visible');
      const square = await written(figure, 5);
      await expect
        .poll(async () => {
          const { x, y } = await middleOf(marker);
          return Math.hypot(x - square.x, y - square.y);
        })
        .toBeLessThan(2);
    });

    test('a gold square opens where it is pressed', async ({ page }) => {
      const figure = await openFigure(page, 'magic-blocks.html', 'browser');
      await clickAt(page, await written(figure, 44));
      await expect(figure).toContainText('Where 16 in two and 44 in eight cross');
      await clickAt(page, await written(figure, 3));
      await expect(figure).toContainText('16 in two and 3 in two have no digit in common');
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test('a finger dragged down the table chooses, and does not scroll', async ({ page }) => {
    const figure = await openFigure(page, 'sum-table.html', 'heatmap');
    expect((await figure.boundingBox()).height).toBeLessThanOrEqual(720);
    const [from, to] = [await written(figure, 3), await written(figure, 9)];
    const scrolled = await page.evaluate(() => scrollY);
    const finger = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      finger.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (const part of [0.3, 0.6, 1])
      await touch('touchMove', { x: from.x, y: from.y + part * (to.y - from.y) });
    await touch('touchEnd');
    await expect(figure).toContainText('9 in two has 4 sets');
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

test('the hill is dragged along, and the formula is set as mathematics', async ({ page }) => {
  const figure = await openFigure(page, 'sum-table.html', 'ways');
  const piles = figure.locator('.sum-picker:visible rect');
  await piles.nth(1).dragTo(piles.nth(11));
  await expect(figure).toContainText('20 in four cells can be made in twelve ways');
  await figure.getByRole('spinbutton', { name: 'Sum' }).pressSequentially('46');
  await expect(figure).toContainText('at least 10 and at most 30');
  await expect(page.locator('.katex-display math')).toHaveCount(1);
});

test('the browser prints its 34 blocks as a list', async ({ page }) => {
  const figure = await openFigure(page, 'magic-blocks.html', 'browser');
  await expect(figure.getByRole('listitem')).toHaveCount(0);
  await page.emulateMedia({ media: 'print' });
  await expect(figure.getByRole('listitem')).toHaveCount(34);
  await page.emulateMedia({ media: null });
});

test('the table of every set prints on one page', async ({ page }) => {
  await page.goto('sets.html', { waitUntil: 'networkidle' });
  expect((await page.locator('dd').allTextContents()).join(' ').match(/\d+/g)).toHaveLength(502);
  for (const format of ['A4', 'Letter']) expect(pagesOfPdf(await page.pdf({ format }))).toBe(1);
});
