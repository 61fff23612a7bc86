import { readFileSync } from 'node:fs';
import { formatPuzzle, parsePuzzle } from '../../src/lib/index.ts';
import { openSquare, teaching } from '../support/puzzles.ts';
import { axeViolations } from './axe.ts';
import { expect, openFigure, press, test, pressMore } from './reader.ts';

const FOLDER = 'tests/formats';
const CASES = readFileSync(`${FOLDER}/cases.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const LINKS = [teaching, parsePuzzle(openSquare(65, 45)), parsePuzzle('12\n35')].map((puzzle) =>
  formatPuzzle(puzzle, 'puzzlink'),
);
const SEVERAL = `For Monday\n${LINKS.join('\n')}`;

const title = (page) => page.getByLabel('Title of this puzzle');
const choices = (page) => page.getByRole('group', { name: /Choose one/ }).getByRole('button');
const selection = (box) =>
  box.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));

test('every kind of file gives its result in the Lab', async ({ page }) => {
  test.slow();
  await openFigure(page, 'lab.html', 'lab');
  await press(page, 'Open');
  for (const { file, reads, puzzles } of CASES) {
    await test.step(file, async () => {
      await page.getByLabel('Choose a file').setInputFiles(`${FOLDER}/cases/${file}`);
      if (puzzles) {
        await expect(page.getByText(`“${file}” holds ${puzzles} puzzles`)).toBeVisible();
        await expect(choices(page)).toHaveCount(puzzles);
      } else if (reads) {
        await expect(page.getByRole('dialog')).toHaveCount(0);
        await page.getByRole('button', { name: 'Share', exact: true }).press('Enter');
        await expect(page.getByRole('textbox', { name: 'Text format' })).toHaveValue(
          formatPuzzle(parsePuzzle(reads)),
        );
        await page.keyboard.press('Escape');
        await page.getByRole('button', { name: 'Open', exact: true }).press('Enter');
      } else {
        await expect(page.getByText(`“${file}” was not opened.`)).toBeVisible();
      }
    });
  }
});

test('the Lab offers the puzzles of a dropped file, and places a pasted mistake', async ({
  page,
}) => {
  await openFigure(page, 'lab.html', 'lab');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'week.txt'));
    return transfer;
  }, SEVERAL);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(choices(page).first()).toBeFocused();
  await expect(choices(page).nth(1)).toHaveText('Puzzle 2 65×65, too large');
  await expect(choices(page).nth(1)).toBeDisabled();
  expect(await axeViolations(page, { within: 'dialog[open]' })).toEqual([]);
  await choices(page).last().click();
  await expect(title(page)).toHaveValue('Puzzle 3 of week.txt');

  await press(page, 'Open');
  const box = page.getByLabel('Paste a puzzle or a link');
  await box.fill(`Try\n\n${LINKS[0].replace('7b', '7z')}`);
  await press(page, 'Open this text');
  await expect(box).toBeFocused();
  expect(await selection(box)).toBe('z');
  await box.fill(LINKS[1]);
  await press(page, 'Open this text');
  await expect(page.getByText(/65×65.*cross-sums solve/)).toBeVisible();
  await box.fill('a b c\na b\nc');
  await press(page, 'Open this text');
  await expect(page.getByRole('link', { name: 'open the sandbox' })).toHaveAttribute(
    'href',
    'exact-cover.html#sandbox',
  );
  await box.fill(`For Monday\n${LINKS[0]}`);
  await press(page, 'Open this text');
  await expect(page.getByText('Skipped line 1 (“For Monday”).')).toBeVisible();
});

test('the sandbox loads each of several puzzles in turn', async ({ page }) => {
  const figure = await openFigure(page, 'propagation.html', 'sandbox');
  await pressMore(figure, 'Paste a puzzle');
  await figure.getByRole('textbox').fill(SEVERAL);
  await press(figure, 'Load puzzle');
  await choices(figure).last().click();
  await expect(figure).toContainText('Loaded a grid of two rows and two columns');
  await choices(figure).first().click();
  await expect(figure).toContainText('Loaded a grid of three rows and two columns');
  await expect(figure.getByRole('textbox')).toHaveValue(SEVERAL);
});
