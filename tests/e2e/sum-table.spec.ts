import { expect, largeDigits, openFigure, pagesOfPdf, press, test, wake } from './reader.ts';

const table = (figure) => figure.getByRole('slider', { name: /^Clue/ });
const sets = (figure) => figure.locator('.frame-words').getByRole('img');

/** Clicks where Plot has drawn the labels for a sum and a length. */
async function clickClue(page, figure, sum, length) {
  const plot = figure.locator('.sum-plot:visible');
  const sumLabel = plot.locator('.unslid').getByText(String(sum), { exact: true });
  await sumLabel.evaluate((label) => label.scrollIntoView({ block: 'center' }));
  const boxes = [
    await sumLabel.boundingBox(),
    await plot.locator(`.label-${length} text`).boundingBox(),
  ];
  const [column, row] = page.viewportSize().width > 500 ? boxes : boxes.reverse();
  await page.mouse.click(column.x + column.width / 2, row.y + row.height / 2);
}

for (const [width, longer, larger] of [
  [1280, 'ArrowDown', 'ArrowRight'],
  [360, 'ArrowRight', 'ArrowDown'],
]) {
  test.describe(`at ${width} px`, () => {
    test.use({ viewport: { width, height: 900 } });

    test('20 in four lists 12 sets, by pointer and by keyboard', async ({ page }) => {
      const figure = await openFigure(page, 'sum-table.html', 'heatmap');
      await clickClue(page, figure, 19, 3);
      await expect(figure).toContainText('19 in three has 5 sets');
      await table(figure).press(longer);
      await table(figure).press(larger);
      await expect(figure).toContainText('20 in four has 12 sets');
      await expect(sets(figure)).toHaveCount(12);
      await clickClue(page, figure, 2, 2);
      await expect(figure).toContainText('at least 3 and at most 17');
    });

    test('a clue’s address brings its square into view', async ({ page }) => {
      const figure = page.locator('#heatmap');
      for (const [anchor, name] of [
        ['clue-44-in-8', '44 in eight'],
        ['clue-3-in-2', '3 in two'],
      ]) {
        await page.goto(`sum-table.html#${anchor}`);
        await expect(figure).toContainText(`${name} has only one set`);
        await expect(figure.locator('.cell-ring:visible')).toBeInViewport();
      }
    });

    test('7 in three leads to 23 in three, by pointer and by keyboard', async ({ page }) => {
      const figure = await openFigure(page, 'sum-table.html', 'duality');
      await clickClue(page, figure, 6, 3);
      await expect(figure).toContainText('6 in three flips into 24 in three');
      await table(figure).press(larger);
      await expect(figure).toContainText('7 in three flips into 23 in three');
      await expect(sets(figure).first()).toHaveAccessibleName('1, 2, 4');
      await expect(sets(figure).last()).toHaveAccessibleName('flips to 9, 8, 6');
    });
  });
}

test('sliding the rows stands the axis upright, under the rings', async ({ page }) => {
  const figure = await openFigure(page, 'sum-table.html', 'duality');
  await figure.getByLabel('Line them up').press('End');
  const middles = await figure
    .locator('.wide :is(.row-2, .row-9, .mirror-axis line)')
    .evaluateAll((parts) =>
      parts
        .filter((part) => part.querySelector('rect') || part.matches('line'))
        .map((part) => part.getBoundingClientRect())
        .map(({ x, width }) => Math.round(x + width / 2)),
    );
  expect(Math.max(...middles) - Math.min(...middles)).toBeLessThanOrEqual(1);
});

test('the other figures of the chapter answer the reader', async ({ page }) => {
  const ways = await openFigure(page, 'sum-table.html', 'ways');
  await ways.getByRole('spinbutton', { name: 'Sum' }).first().pressSequentially('46');
  await expect(ways).toContainText('at least 10 and at most 30');

  const masks = await wake(page, 'masks');
  await press(masks, '9');
  await expect(masks).toContainText('Number 267 is the set {1, 2, 4, 9}');
  await masks.getByRole('slider').press('End');
  await expect(masks.locator('.filed')).toHaveCount(129);

  await page.getByText('Why you may see other totals').click();
  const counts = await wake(page, 'counts');
  await counts.getByLabel('From number 3').check();
  await expect(counts.locator('.stats b')).toHaveText(['127', '41', '509']);

  const flip = await wake(page, 'flip');
  await expect(flip).toContainText('20 − 3 = ?');
  await press(flip, 'Flip every digit');
  await expect(flip).toContainText('20 − 17 = 3');
  await expect(largeDigits(flip)).toHaveText([...'896397']);

  const leftOut = await wake(page, 'left-out');
  await press(leftOut, '35 in six');
  await expect(leftOut).toContainText('Yes.');
  await expect(page.locator('.katex-display math')).toHaveCount(1);
});

test('the browser shows 34 blocks, filters by keyboard, and links into the heatmap', async ({
  page,
}) => {
  const figure = await openFigure(page, 'magic-blocks.html', 'browser');
  const blocks = figure.locator('.block.match');
  await expect(blocks).toHaveCount(34);
  await figure.getByText('More filters').press('Enter');
  await figure.getByLabel('One-cell runs').press('Space');
  await expect(blocks).toHaveCount(43);
  await figure.getByRole('radio', { name: 'Any' }).focus();
  for (let length = 1; length <= 3; length++) await page.keyboard.press('ArrowRight');
  await figure.getByRole('button', { name: '4: either' }).press('Enter');
  await expect(blocks).toHaveCount(1);

  await blocks.press('Enter');
  await expect(page.locator('#heatmap')).toContainText('7 in three has only one set');
  await expect(page.locator('#heatmap .cell-ring:visible')).toBeInViewport();

  // The mouse lands somewhere over the table, and takes over only once it really moves.
  const heatmap = page.locator('#heatmap');
  const box = await heatmap.getByRole('slider').boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.move(x + 1, y);
  await expect(heatmap).toContainText('7 in three has only one set');
  await page.mouse.move(x + 40, y, { steps: 8 });
  await expect(heatmap).not.toContainText('7 in three');
});

test('the table of every set prints on one page', async ({ page }) => {
  await page.goto('sets.html', { waitUntil: 'networkidle' });
  expect((await page.locator('dd').allTextContents()).join(' ').match(/\d+/g)).toHaveLength(502);
  for (const format of ['A4', 'Letter']) expect(pagesOfPdf(await page.pdf({ format }))).toBe(1);
});
