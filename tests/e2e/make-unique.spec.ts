import { randomAnswer } from '../../src/lib/design/draft.ts';
import { randomLayout, unclued } from '../../src/lib/design/layout.ts';
import { seededRandom } from '../../src/lib/design/random.ts';
import { formatPuzzle } from '../../src/lib/index.ts';
import { cluedFrom, withClues } from '../../src/lib/puzzle/clues.ts';
import { axeViolations } from './axe.ts';
import { expect, largeDigits, openFigure, press, test } from './reader.ts';

const allWhite = (side) => unclued(Array(side).fill(Array(side).fill(true)));

async function edit(page, puzzle) {
  await openFigure(page, 'lab.html', 'lab');
  await press(page, 'Open');
  await page.getByLabel('Paste a puzzle or a link').fill(formatPuzzle(puzzle));
  await press(page, 'Open this text');
  await page.getByRole('radio', { name: 'Edit', exact: true }).check();
}

test('new clues are previewed, dismissed, used and undone', async ({ page }) => {
  await edit(page, withClues(allWhite(2), [4, 6, 5, 5]));
  const offer = page.getByRole('button', { name: 'Make it unique' });
  const oldClues = page.locator('.old-clues text');
  await offer.click();
  await expect(page.getByText('Changing two of the four clues leaves')).toBeVisible();
  await expect(oldClues).toHaveCount(2);
  await expect(page.locator('#lab .clues .changed')).toHaveCount(2);
  await expect(largeDigits(page)).toHaveCount(0);
  expect(await axeViolations(page)).toEqual([]);

  await press(page, 'Keep my clues');
  await expect(oldClues).toHaveCount(0);
  await expect(offer).toBeFocused();

  await offer.click();
  await press(page, 'Use the new clues');
  await expect(page.locator('#lab .frame-words')).toContainText(/one solution/i);
  await expect(offer).toBeHidden();
  await expect(largeDigits(page)).toHaveCount(0);

  await page.reload();
  await expect(page.getByRole('radio', { name: 'Clues' })).toBeChecked();
  await press(page, 'Undo');
  await expect(offer).toBeVisible();
  await expect(oldClues).toHaveCount(0);
});

test('a grid that cannot be unique is told that nothing was found', async ({ page }) => {
  await edit(page, allWhite(9));
  await press(page, 'Make it unique');
  await expect(page.getByText('No clues were found that make this grid unique')).toBeVisible();
});

test('a long search can be stopped', async ({ page }) => {
  const layout = randomLayout(16, 16, seededRandom(1));
  await edit(page, cluedFrom(layout, randomAnswer(layout, seededRandom(1))));
  await press(page, 'Make it unique');
  await press(page.locator('.make-unique'), 'Stop');
  await expect(page.getByText('Stopped. Nothing was changed.')).toBeVisible();
});
