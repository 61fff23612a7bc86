import { formatCoverProblem } from '../../src/lib/formats/write-dlx.ts';
import { queens } from '../../src/lib/studies/exact-cover/classic-covers.ts';
import { expect, openFigure, press, test, wake } from './reader.ts';

test('text and matrix stay in step, and nothing typed is lost', async ({ page }) => {
  const figure = await openFigure(page, 'exact-cover.html', 'sandbox');
  await expect(figure).toContainText('520 covers');
  await figure.getByRole('radio', { name: 'Yours' }).check();
  await press(figure, 'Edit');
  const text = figure.getByLabel('DLX text');
  await text.fill('| mine\na b\na\nb\n');
  await press(figure, 'New option, a');
  await press(figure, 'Option 3, b');
  await expect(text).toHaveValue('| mine\na b\na\nb\na b\n');
  await expect(figure).toContainText('2 covers');

  await text.fill('1 0 0\n0 1 1\n');
  await expect(figure).toContainText('1 cover in all');
  await press(figure, 'New option, a');
  await expect(text).toHaveValue('1 0 0\n0 1 1\n1 0 0\n');

  await text.fill('a b\na <z>');
  await expect(figure).toContainText('Line 2, column 3: “<z>” is not one of the items');
  await figure.getByRole('radio', { name: 'Queens' }).check();
  await press(figure, 'Done');
  await expect(figure.getByRole('img', { name: /three queens/ })).toBeVisible();
  await page.reload();
  await wake(page, 'sandbox');
  await expect(figure).toContainText('92 covers');
  await figure.getByRole('radio', { name: 'Yours' }).check();
  await press(figure, 'Edit');
  await expect(text).toHaveValue('a b\na <z>');
});

test('a huge problem is not drawn, and its count can be stopped', async ({ page }) => {
  const figure = await openFigure(page, 'exact-cover.html', 'sandbox');
  await press(figure, 'Edit');
  await figure.getByLabel('DLX text').fill(formatCoverProblem(queens(24)));
  await expect(figure).toContainText(/At least [\d,]+ cover/);
  await press(figure, 'Stop');
  await press(figure, 'Done');
  await expect(figure).toContainText('too large to draw');
  await expect(figure).toContainText('Stopped.');
});

test('a paste past the limit is refused, and the text stays', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await openFigure(page, 'exact-cover.html', 'sandbox');
  await press(figure, 'Edit');
  const text = figure.getByLabel('DLX text');
  await text.fill('a b\n');
  await page.evaluate(() => navigator.clipboard.writeText('a b\n'.repeat(300_000)));
  await text.press('ControlOrMeta+v');
  await expect(figure).toContainText('Nothing was pasted. This text has 1,200,004 characters');
  await expect(text).toHaveValue('a b\n');
  await text.pressSequentially('a b');
  await expect(figure).not.toContainText('Nothing was pasted');
});
