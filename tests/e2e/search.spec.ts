import { formatPuzzle } from '../../src/lib/index.ts';
import { hardDraft } from '../support/large-puzzles.ts';
import {
  clue,
  expect,
  largeDigits,
  openFigure,
  press,
  pressMore,
  test,
  verdict,
} from './reader.ts';

test('a guess taken back without a dead end teaches nothing', async ({ page }) => {
  const figure = await openFigure(page, 'search.html', 'guess');
  await press(figure, '2');
  await press(figure, 'Back up');
  await expect(figure).toContainText('It was not proved wrong, so nothing is learned');
  await expect(figure.getByRole('listitem')).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(figure).toContainText('You guess 2');
  await press(figure, 'Back up');
  await page.keyboard.press('1');
  await expect(figure).toContainText('You guess 1');
});

test('the tree grows a node a step, and a node shows its board', async ({ page }) => {
  const figure = await openFigure(page, 'search.html', 'tree');
  await press(figure, 'Next', 4);
  await expect(figure.locator('.node')).toHaveCount(5);
  await expect(figure.locator('.narration')).toContainText('Dead end');
  await figure.getByRole('slider').press('End');
  await figure.locator('.node.solved').click();
  await expect(largeDigits(figure)).toHaveText([...'2135135642895978']);
  await expect(figure.locator('.node')).toHaveCount(17);
  await press(figure, 'More');
  await figure.getByLabel('exact').check();
  await expect(figure.locator('.node')).toHaveCount(5);
});

test('the search tree follows a changed clue, and Undo brings back the old one', async ({
  page,
}) => {
  const figure = await openFigure(page, 'search.html', 'tree');
  const tree = figure.getByRole('img', { name: /^The search tree/ });
  await expect(tree).toHaveAccessibleName(/1 of 17 nodes/);
  await expect(tree.locator('.ahead circle')).toHaveCount(16);
  await press(figure, 'Next', 2);
  await clue(figure, 'across', 1, 1).press('ArrowDown');
  await expect(figure.locator('.narration')).toContainText('So there is no solution');
  await expect(tree).toHaveAccessibleName(/29 of 29 nodes, with 16 dead ends and no solutions/);
  await page.keyboard.press('Control+z');
  await expect(tree).toHaveAccessibleName(/3 of 17 nodes/);
});

test('a changed clue clears the guesses, in one step for Undo', async ({ page }) => {
  const figure = await openFigure(page, 'search.html', 'guess');
  await press(figure, '2');
  await clue(figure, 'across', 1, 1).press('ArrowUp');
  await expect(figure.locator('.guess-path li')).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(figure).toContainText('You guess 2');
});

test('the node counts are drawn again for a new puzzle', async ({ page }) => {
  const figure = await openFigure(page, 'search.html', 'tree-sizes');
  const tree = figure.getByRole('radio', { name: /^union rule, first open cell/ });
  await expect(tree).toHaveAccessibleName(/: 88$/);
  await figure.getByRole('radio', { name: 'exact rule, fewest candidates: 5' }).check();
  await expect(figure).toContainText('The rule leaves 13 cells open');
  await press(figure, 'Try a new puzzle');
  await expect(tree).toHaveAccessibleName(/: (?!88$)/, { timeout: 60_000 });
});

test('the search of a large square grows its tree, and can be stopped', async ({ page }) => {
  const figure = await openFigure(page, 'search.html', 'drown');
  await figure.getByLabel('6×6').check();
  await press(figure, 'Run the search');
  await expect(figure.locator('.thicket-count')).toHaveText(/[\d,]+0,000 nodes/);
  await expect(figure.locator('.thicket-other')).toBeVisible();
  await press(figure, 'Stop');
  await expect(figure).toContainText('the search still cannot say');
  await expect(figure).toContainText('The across clues make 189 and the down clues 188');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('choosing the runs of one block finds the cell that joins it to the other', async ({
  page,
}) => {
  const figure = await openFigure(page, 'search.html', 'region');
  for (const name of ['10 across (row 2)', '22 across', '7 down', '19 down']) {
    await figure.getByRole('button', { name, exact: true }).press('Enter');
  }
  await expect(figure).toContainText('40 − 35 = 5');
  await press(figure, 'More');
  await figure.getByLabel('changes it').check();
  await clue(figure, 'across', 1, 1).press('ArrowUp');
  await expect(figure).toContainText('41 − 35 = 6');
});

test('fast edits never show a verdict that belongs to other clues', async ({ page }) => {
  const figure = await openFigure(page, 'by-hand.html', 'totals');
  const seen = await clue(figure, 'across', 2, 1).evaluate(async (target) => {
    const frame = target.closest('figure');
    const pairs = new Set();
    const note = () =>
      pairs.add(
        `${target.getAttribute('aria-valuenow')} ${frame.querySelector('.verdict')?.textContent ?? 'unedited'}`,
      );
    new MutationObserver(note).observe(frame, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    for (let edit = 0; edit < 120; edit++) {
      target.dispatchEvent(
        new KeyboardEvent('keydown', {
          bubbles: true,
          key: edit % 4 < 2 ? 'ArrowUp' : 'ArrowDown',
        }),
      );
      await new Promise((done) => setTimeout(done, edit % 7));
    }
    return [...pairs];
  });
  expect(seen).toContain('11 unedited');
  expect(
    seen.filter(
      (pair) =>
        !/^(11 (unedited|Exactly one solution)|1[23] (No solution|Checking…|How many solutions\?))$/.test(
          pair,
        ),
    ),
  ).toEqual([]);
});

test('a long verdict can be stopped', async ({ page }) => {
  const figure = await openFigure(page, 'propagation.html', 'sandbox');
  await pressMore(figure, 'Paste a puzzle');
  // The worker is held back, so that the test does not race it to the button.
  await page.route('**/solver.worker*', () => {});
  await figure.locator('textarea').fill(formatPuzzle(hardDraft()));
  await press(figure, 'Load puzzle');
  await page.keyboard.press('Escape');
  await press(figure, 'Stop');
  await expect(verdict(figure)).toHaveText('Not finished');
});
