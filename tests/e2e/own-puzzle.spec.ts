import { formatPuzzle } from '../../src/lib/write-puzzle.ts';
import { encodeLink } from '../../src/widgets/kit/link/codec.ts';
import { tiledBoard } from '../support/large-puzzles.ts';
import { axeViolations } from './axe.ts';
import { clue, expect, openFigure, press, test, verdict, wake, pressMore } from './reader.ts';

const SMALL = '# 16\\ 4\\\n\\12 . .\n\\8 . .\n';
const LARGE = formatPuzzle(tiledBoard(20, 20));
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();

async function openInLab(page, title, puzzle) {
  await openFigure(page, `lab.html#puzzle=${await encodeLink({ title, puzzle })}`, 'lab');
  await expect(page.getByLabel('Title of this puzzle')).toHaveValue(title);
}

async function askForPuzzle(page, figure) {
  await press(figure, 'More');
  await press(figure, 'Use my puzzle…');
  return page.getByRole('dialog', { name: 'Use my puzzle' });
}

test('a pasted puzzle takes over a figure, quiets its prose, and goes on to the next', async ({
  page,
}) => {
  await openFigure(page, 'by-hand.html', 'walkthrough');
  const [figure, totals] = [page.locator('#walkthrough'), page.locator('#totals')];
  const term = page.locator('.term[data-figure=walkthrough]').first();
  const dialog = await askForPuzzle(page, figure);
  await dialog.getByRole('textbox').fill(SMALL.replace('12', 'l3x'));
  await press(dialog, 'Use this text');
  await expect(dialog.getByRole('alert')).toContainText(/line 2/i);
  expect(await axeViolations(page, { within: 'dialog' })).toEqual([]);
  await dialog.getByRole('textbox').fill(SMALL);
  await press(dialog, 'Use this text');
  await expect(figure).toContainText('Four empty cells');
  await expect(figure).toContainText('This puzzle is');
  await expect(term).toBeDisabled();
  await expect(page.locator('[data-describes=walkthrough] .original-note').first()).toBeVisible();

  await expect(figure.getByRole('button', { name: 'More' })).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(figure).toContainText('Six empty cells');
  await expect(term).toBeEnabled();

  await wake(page, 'totals');
  await press(totals, 'More');
  await press(totals, 'Use “Pasted puzzle”');
  await expect(totals).toContainText('12 + 8');
  await press(totals, 'Present');
  await expect(page.getByRole('dialog', { name: 'Presentation' })).toContainText('12 + 8');
  await press(page, 'Exit');
  await pressMore(totals, 'Link');
  const link = await page.getByRole('textbox', { name: 'It opens with' }).inputValue();
  const other = await page.context().newPage();
  await other.goto(link);
  await expect(other.locator('#totals')).toContainText('12 + 8');
  await press(other, 'Back to the original');
  await expect(other.locator('#totals')).toContainText('3 + 11 + 4');
});

test('puzzles saved in the Lab are offered, and one too large is told the limit', async ({
  page,
}) => {
  await openInLab(page, 'Small', SMALL);
  await openInLab(page, 'Large', LARGE);
  await openFigure(page, 'propagation.html', 'queue');
  const figure = page.locator('#queue');
  const dialog = await askForPuzzle(page, figure);
  const large = dialog.getByRole('button', { name: /^Large/ });
  await expect(large).toBeDisabled();
  await expect(large).toContainText('this view takes up to 12×12');
  await dialog.getByRole('button', { name: /^Small/ }).click();
  await expect(figure.locator('.queue')).toHaveAccessibleName(/16 down/);
});

test('every view of Watch shows the open puzzle, and an edit there leaves it alone', async ({
  page,
}) => {
  await openInLab(page, 'Small', SMALL);
  await choose(page, 'Watch');
  const figure = page.locator('.watching .figure');
  const views = page.getByRole('radiogroup', { name: 'View', exact: true }).getByRole('radio');
  await expect(figure).toBeVisible();
  for (const view of await views.all()) {
    await view.check();
    await expect(clue(figure, 'across', 1, 1).first()).toHaveAttribute('aria-valuenow', '12');
  }
  await choose(page, 'queue');
  await clue(page.locator('#queue'), 'across', 1, 1).press('ArrowUp');
  await expect(verdict(figure)).toHaveText('No solution');
  await page.reload();
  await expect(verdict(page.locator('#queue'))).toHaveText('No solution');
  await choose(page, 'Play');
  await expect(verdict(page)).toHaveText('Exactly one solution');
});

test('a view of Watch that cannot take the puzzle says its limit', async ({ page }) => {
  await openInLab(page, 'Large', LARGE);
  await choose(page, 'Watch');
  await choose(page, 'queue');
  await expect(page.locator('.watching')).toContainText('this view takes up to 12×12');
});
