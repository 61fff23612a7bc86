import { readFile } from 'node:fs/promises';
import { encodeLink } from '../../src/widgets/kit/link/codec.ts';
import { axeViolations } from './axe.ts';
import {
  cell,
  expect,
  fillStorage,
  largeDigits,
  openFigure,
  press,
  pressMore,
  test,
  verdict,
  wake,
  openMore,
} from './reader.ts';

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const openLab = (page, address = 'lab.html') => openFigure(page, address, 'lab');
const link = `lab.html?pupil=7#puzzle=${await encodeLink({ title: 'Monday', puzzle: '# 7\\ 11\\\n\\3 . .\n\\11 . .\n\\4 . .\n' })}`;
const row = (page, title) => page.locator('.saved-list li', { hasText: title });

async function openShared(page) {
  await openLab(page, link);
  await expect(page.getByLabel('Title of this puzzle')).toHaveValue('Monday');
}

async function spoilClue(page) {
  await choose(page, 'Edit');
  await page.getByRole('radio', { name: 'Clues' }).focus();
  await page.keyboard.type('23');
  await expect(verdict(page)).toHaveText('No solution');
}

async function download(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download all my work'),
  ]);
  return readFile(await file.path(), 'utf8');
}

const readBack = (page, text) =>
  page
    .getByLabel('Read it back')
    .setInputFiles({ name: 'work.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('each mode undoes its own steps, and other tabs follow', async ({ page, context }) => {
  await openShared(page);
  await cell(page, 1, 1).press('2');
  await spoilClue(page);
  await choose(page, 'Watch');
  await choose(page, 'Play');
  const other = await context.newPage();
  await openLab(other, page.url());
  await other.reload();
  await expect(largeDigits(other)).toHaveText(['2']);
  await cell(other, 1, 2).press('1');
  await expect(largeDigits(page)).toHaveText(['2', '1']);

  await press(page, 'Undo', 2);
  await expect(largeDigits(other)).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await expect(verdict(page)).toHaveText('No solution');
  await pressMore(page, 'Redo');
  await choose(page, 'Edit');
  await press(page, 'Undo');
  await expect(verdict(other)).toHaveText('Exactly one solution');
  await choose(page, 'Play');
  await pressMore(page, 'Start again');
  await expect(largeDigits(page)).toHaveCount(0);
  await press(page, 'Undo');
  await expect(largeDigits(other)).toHaveText(['2']);

  await other.evaluate(() =>
    localStorage.setItem(`cross-sums:work:${location.hash.slice(6)}`, '{'),
  );
  await expect(page.getByText('The saved version cannot be read here')).toBeVisible();
  await press(page, 'Save this one');
  await page.reload();
  await expect(largeDigits(page)).toHaveText(['2']);
});

test('a link resumes edited work, and the original opens beside it', async ({ page }) => {
  await openShared(page);
  await cell(page, 1, 1).press('2');
  await spoilClue(page);
  await page.goto('index.html');
  await openShared(page);
  await expect(largeDigits(page)).toHaveText(['2']);
  await press(page, 'Open the original');
  await expect(verdict(page)).toHaveText('Exactly one solution');
  await expect(largeDigits(page)).toHaveCount(0);
  await page.goto(link);
  await expect(largeDigits(page)).toHaveText(['2']);
  await press(page, 'Share');
  await expect(page.getByRole('textbox', { name: 'Link to this puzzle' })).toHaveValue(
    /lab\.html#puzzle=/,
  );
});

test('Watch is at the same step after a reload', async ({ page }) => {
  await openShared(page);
  await choose(page, 'Watch');
  await choose(page, 'propagation');
  await expect(page.locator('.sandbox')).toBeVisible();
  await openMore(page);
  await choose(page, 'union');
  await page.getByRole('slider').press('ArrowRight');
  await page.reload();
  await expect(page.getByLabel('union')).toBeChecked();
  await expect(page.getByRole('slider')).toHaveValue('1');
});

test('a deleted puzzle is not saved in another tab, and comes back after a reload', async ({
  page,
  context,
}) => {
  await openShared(page);
  await cell(page, 1, 1).press('2');
  const other = await context.newPage();
  await openLab(other, page.url());
  await press(page, 'Open');
  await press(page, 'Delete: Monday');
  await expect(page.getByLabel('Title of this puzzle')).toHaveValue(/^Board 1/);
  await expect(other.getByText('deleted in another tab')).toBeVisible();
  await page.reload();
  await wake(page, 'lab');
  await press(page, 'Open');
  await expect(page.locator('.bin li')).toContainText('1 of 6 filled');
  expect(await axeViolations(page)).toEqual([]);
  await press(page, 'Bring back: Monday');
  await expect(other.getByText('deleted in another tab')).toBeHidden();
  await page.getByRole('button', { name: /^Monday/ }).click();
  await expect(largeDigits(page)).toHaveText(['2']);
});

test('digits entered in Present go to the bin, and not into the work', async ({ page }) => {
  await openShared(page);
  await cell(page, 1, 1).press('2');
  await press(page, 'Present');
  await expect(page.getByRole('dialog', { name: 'Presentation' })).toBeVisible();
  await cell(page, 1, 2).press('1');
  await expect(largeDigits(page)).toHaveText(['2', '1']);
  await press(page, 'Exit');
  await expect(largeDigits(page)).toHaveText(['2']);
  await page.reload();
  await expect(largeDigits(page)).toHaveText(['2']);
  await press(page, 'Open');
  await expect(page.locator('.bin li')).toContainText('2 of 6 filled');
});

test('a half-typed grid outlasts a reload', async ({ page }) => {
  await openLab(page);
  await press(page, 'Open');
  await page.getByLabel('Paste a puzzle or a link').fill('21\n4');
  await page.reload();
  await wake(page, 'lab');
  await press(page, 'Open');
  await expect(page.getByLabel('Paste a puzzle or a link')).toHaveValue('21\n4');
});

test('in Present the clicker steps Solve and Watch', async ({ page }) => {
  await openShared(page);
  for (const mode of ['Play', 'Watch']) {
    await choose(page, mode);
    if (mode === 'Watch') await expect(page.getByRole('slider')).not.toHaveAttribute('max', '0');
    await press(page, 'Present');
    const stage = page.getByRole('dialog', { name: 'Presentation' });
    await expect(stage).toBeVisible();
    if (mode === 'Play') await page.keyboard.press('PageDown');
    await expect(stage.getByRole('slider')).not.toHaveAttribute('max', '0');
    for (const [key, step] of [
      ['PageDown', '1'],
      ['PageDown', '2'],
      ['PageUp', '1'],
    ]) {
      await page.keyboard.press(key);
      await expect(stage.getByRole('slider')).toHaveValue(step);
    }
    await press(page, 'Exit');
    await expect(page.getByRole('button', { name: 'Present' })).toBeFocused();
    await expect(page.getByRole('slider')).toHaveValue('1');
  }
});

test('with storage full, work is downloaded, and read back without overwriting', async ({
  page,
  context,
}) => {
  await openShared(page);
  await page.evaluate(() =>
    localStorage.setItem('cross-sums:figure:a/b', '{"version":1,"changes":{}}'),
  );
  await fillStorage(page);
  await cell(page, 1, 1).press('2');
  await spoilClue(page);
  await expect(page.getByText('storage is full')).toBeVisible();
  await press(page, 'Open');
  await press(page, 'π');
  await press(page, 'Open');
  await expect(row(page, 'Monday')).toContainText('1 of 6 filled · not saved');
  const file = await download(page);
  expect(file).not.toContain('xxx');

  // What storage has refused lasts only as long as its tab.
  await page.close();
  page = await context.newPage();
  await openLab(page);
  await page.evaluate(() =>
    ['other', 'cross-sums:figure:a/b'].forEach((key) => localStorage.removeItem(key)),
  );
  await press(page, 'Open');
  await readBack(page, file.slice(0, -20));
  await expect(page.getByText('“work.json” was not opened. It has been cut short')).toBeVisible();
  await readBack(page, file);
  await expect(page.getByText('Added your work on one figure')).toBeVisible();
  await readBack(page, file);
  await expect(page.getByText('Passed over three items already here')).toBeVisible();
  await expect(row(page, 'Monday')).toHaveCount(2);
  await page.getByRole('button', { name: /^Monday \(from a file\)/ }).click();
  await expect(verdict(page)).toHaveText('No solution');
});
