import { readFile } from 'node:fs/promises';
import { expect, openFigure, pressMore, test, wake } from './reader.ts';

test('a typed problem is saved, followed by the other figures, and exported', async ({ page }) => {
  const sandbox = await openFigure(page, 'any-problem.html', 'sandbox');
  await sandbox.getByLabel('Your problem').fill('Tea Cake : 1..3\nTea < Cake');
  await expect(sandbox).toContainText('3 solutions');

  // The sandbox is asleep after this, so the text must come from storage.
  const arcs = await openFigure(page, 'any-problem.html', 'ac3');
  await page.reload();
  await wake(page, 'ac3');
  await arcs.getByRole('radio', { name: 'Yours' }).check();
  await arcs.getByRole('button', { name: 'Cake → Tea: waiting' }).click();
  await expect(arcs).toContainText('Cake cannot be 1');

  await wake(page, 'sandbox');
  await expect(sandbox).toContainText('3 solutions');
  await sandbox.getByLabel('Your problem').fill('Tea Cake Jam : 1..3\ndifferent(Tea, Cake, Jam)');
  await expect(arcs).toContainText('Every arc starts in the queue, which makes three.');
  const saving = page.waitForEvent('download');
  await pressMore(sandbox, 'Download for MiniZinc');
  expect(await readFile(await (await saving).path(), 'utf8')).toContain('all_different');
});

test('the keyboard places a queen, and its wave plays by itself', async ({ page }) => {
  const figure = await openFigure(page, 'any-problem.html', 'problems');
  await figure.getByRole('radio', { name: 'Queens' }).check();
  await figure.getByRole('button', { name: 'Q1 at 1' }).focus();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(figure).toContainText('Suppose that Q1 = 2.');
  await expect(figure).toContainText('Exactly one solution', { timeout: 15_000 });
});
