import { ENCODE } from '../../src/lib/exercises/encode/exercise.ts';
import { GUESS } from '../../src/lib/exercises/guess/exercise.ts';
import { SETS } from '../../src/lib/exercises/sets/exercise.ts';
import { axeViolations } from './axe.ts';
import { expect, openFigure, press, test } from './reader.ts';

for (const [{ id, title, parts }, fault, picture] of [
  [SETS, 'leaves out 1 + 2 + 3', '.filled-table.wide'],
  [GUESS, 'Not the fewest', '.tree'],
  [ENCODE, 'two queens share a diagonal', '.board'],
]) {
  test(`${title}: the starting point is caught, and each worked answer passes`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const figure = await openFigure(page, 'notebook.html', id);
    const findings = figure.locator('.exercise-findings');
    await press(figure, 'Run');
    await expect(findings).toContainText(fault, { timeout: 15_000 });
    expect(await axeViolations(page, { within: `#${id}` })).toEqual([]);

    for (const { name, answer } of parts) {
      if (parts.length > 1) await figure.getByRole('radio', { name }).check();
      await figure.getByRole('textbox').focus();
      await figure.locator('.cm-content').fill(answer);
      await press(figure, 'Run');
      await expect(findings).toContainText('No fault found', { timeout: 15_000 });
    }
    await expect(figure.locator(picture).first()).toBeVisible();
  });
}
