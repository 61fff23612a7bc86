import { cell, clue, expect, openFigure, press, test } from './reader.ts';

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const labClues = (page) => page.getByLabel(/^Clue (across|down) from/);

async function openTool(page, tool) {
  const lab = await openFigure(page, 'lab.html', 'lab');
  await choose(page, 'Edit');
  await choose(page, tool);
  return lab;
}

test('a refused number leaves the clue as it was, and the box agrees with the board', async ({
  page,
}) => {
  const figure = await openFigure(page, 'by-hand.html', 'totals');
  const [seven, box] = [clue(figure, 'down', 1, 1), figure.getByRole('textbox')];
  await seven.click();
  for (const text of ['100', '99']) {
    await box.selectText();
    await box.pressSequentially(text);
    await expect(figure.getByRole('alert').first()).toContainText(`1 to 45, so “${text}”`);
    await expect(seven).toHaveAttribute('aria-valuenow', '7');
    await expect(figure.getByRole('button', { name: 'Undo' })).toHaveCount(0);
  }

  await press(figure, 'Raise the down clue');
  await page.keyboard.type('9');
  await expect(box).toHaveValue('9');
  await box.selectText();
  await box.pressSequentially('120');
  await expect(seven).toHaveAttribute('aria-valuenow', '9');
  await box.press('Control+z');
  await expect(box).toHaveValue('8');
  await expect(figure).not.toContainText('not taken');

  await seven.pressSequentially('120');
  await expect(figure).toContainText('“120” was not taken');
  await press(figure, 'Undo all');
  await expect(box).toHaveValue('7');
  await expect(figure).not.toContainText('not taken');
});

test('a run’s name that goes from under the mouse leaves no run lit', async ({ page }) => {
  // Tall enough that taking the mend scrolls no clue under the pointer.
  await page.setViewportSize({ width: 1280, height: 1400 });
  const figure = await openFigure(page, 'by-hand.html', 'totals');
  await clue(figure, 'across', 2, 1).pressSequentially('12');
  const mend = figure.locator('.button.mend');
  await mend.waitFor();
  await figure.locator('.sentence .term.down').first().hover();
  await expect(figure.locator('.total-run.lit')).toHaveCount(1);
  await mend.press('Enter');
  await expect(figure).toContainText('down 7 + 12 = 19');
  await expect(figure.locator('.total-run.lit')).toHaveCount(0);
});

test('a dial shows its limits and keeps its value when a number is too large', async ({ page }) => {
  await openFigure(page, 'lab.html', 'lab');
  await press(page, 'Open');
  const rows = page.getByRole('spinbutton', { name: 'Rows' });
  const before = await rows.innerText();
  await rows.pressSequentially('99');
  await expect(rows).toHaveText(before);
  await expect(rows).toHaveAttribute('aria-valuetext', /“99” was not taken/);
});

test('in the Lab, Undo restores the cursor and clears a refusal', async ({ page }) => {
  const lab = await openTool(page, 'Clues');
  for (const key of ['2', 'Undo', '1', '6', '1', '7']) await press(lab, key);
  await expect(labClues(page).nth(0)).toHaveAccessibleName(/: 16$/);
  await expect(labClues(page).nth(1)).toHaveAccessibleName(/: 17$/);

  const third = await labClues(page).nth(2).getAttribute('aria-label');
  await page.keyboard.type('99');
  await expect(lab).toContainText('“99” was not taken');
  await expect(labClues(page).nth(2)).toHaveAccessibleName(third);
  await page.keyboard.press('Control+z');
  await expect(lab).not.toContainText('not taken');
  await page.keyboard.type('12');
  await expect(labClues(page).nth(1)).toHaveAccessibleName(/: 12$/);
});

test('in the Lab, digits are heard after the pad, and Undo brings back a cage’s draft', async ({
  page,
}) => {
  const lab = await openTool(page, 'Givens');
  await press(lab, '3');
  await page.keyboard.type('5');
  await expect(cell(lab, 1, 1)).toHaveAccessibleName(/5/);
  await cell(lab, 1, 2).click();
  await press(lab, 'Undo');
  await page.keyboard.type('2');
  await expect(cell(lab, 1, 1)).toHaveAccessibleName(/: .*2/);

  await choose(page, 'Cages');
  await cell(lab, 1, 1).click();
  await cell(lab, 1, 2).click();
  await page.keyboard.type('12\n');
  await expect(lab.getByRole('button', { name: 'Remove A' })).toBeVisible();
  await press(lab, 'Undo');
  await expect(lab.getByRole('textbox', { name: 'Clue' })).toHaveValue('12');
  await expect(lab.getByLabel(/, chosen$/)).toHaveCount(2);
});
