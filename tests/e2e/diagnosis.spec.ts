import { formatPuzzle, parsePuzzle } from '../../src/lib/index.ts';
import { resized, withGiven, withSquareFlipped } from '../../src/lib/puzzle/edit.ts';
import { hardDraft } from '../support/large-puzzles.ts';
import { teaching, twoByTwo } from '../support/puzzles.ts';
import { expect, openFigure, press, test, verdict } from './reader.ts';

async function bring(page, puzzle, mode) {
  await openFigure(page, 'lab.html', 'lab');
  await press(page, 'Open');
  await page.getByLabel('Paste a puzzle or a link').fill(formatPuzzle(puzzle));
  await press(page, 'Open this text');
  await page.getByRole('radio', { name: mode, exact: true }).check();
}

test('a wrong given is named, lit and mended', async ({ page }) => {
  await bring(page, withGiven(teaching, 0, 5), 'Edit');
  await expect(page.locator('.sentence')).toContainText('The given 5 (row 1, column 1) and');
  await expect(page.locator('#lab .frame-picture .tints .look')).toBeVisible();
  await press(page, 'Change the given 5 (row 1, column 1) to 2');
  await expect(verdict(page)).toHaveText('Exactly one solution');
});

test('Play names both of two clues that clash, unasked and as a hint', async ({ page }) => {
  await bring(page, twoByTwo('3 17 / 4 16'), 'Play');
  const clash = '4 down and 17 across cannot both be';
  await expect(page.locator('.sentence')).toContainText(clash);
  for (const name of ['1', 'Hint']) {
    await press(page, name);
    await expect(page.locator('.sentence')).toContainText(clash);
  }
});

test('a long count of the cells in doubt is shown as it goes, and kept after Stop', async ({
  page,
}) => {
  // The extra cell must be 1, but with the rows written as cages no search can prove it.
  const widened = [2, 3, 4, 5, 6].reduce(
    (grid, row) => withSquareFlipped(grid, { row, col: 7 }, false),
    resized(hardDraft(), 6, 7),
  );
  const text = formatPuzzle(widened).replace('r1c6', 'r1c6 r1c7');
  await bring(page, parsePuzzle(text), 'Edit');
  const count = page.getByText(/^At least \d+ cells are in doubt/);
  await count.waitFor();
  await press(page.locator('#lab .frame-words'), 'Stop');
  await expect(page.getByText('Stopped.')).toBeVisible();
  await expect(count).toBeVisible();
});
