import { REVISE } from '../../src/lib/exercises/revise/exercise.ts';
import { axeViolations } from './axe.ts';
import { expect, openFigure, press, test, wake } from './reader.ts';

const BOUNDS = REVISE.parts[1].answer;
const findings = (figure) => figure.locator('.exercise-findings');
const editor = (figure) => figure.getByRole('textbox', { name: 'Code: Revise a run' });

async function write(figure, code) {
  await editor(figure).focus();
  await figure.locator('.cm-content').fill(code);
}

async function run(figure, code, words) {
  await write(figure, code);
  await press(figure, 'Run');
  await expect(findings(figure)).toContainText(words, { timeout: 15_000 });
}

test('a reader mends a bounds rule, and watches it on their own puzzle', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const figure = await openFigure(page, 'notebook.html', 'revise');
  await press(figure, 'Run');
  await expect(findings(figure)).toContainText('is placed in another cell', { timeout: 15_000 });
  await figure.getByRole('radio', { name: 'Bounds' }).check();
  await press(figure, 'Hint');
  await expect(figure.getByRole('listitem')).toHaveCount(1);
  await run(figure, BOUNDS.replace('<= clue', '< clue'), 'but 1 + 2 makes 3');
  await run(figure, BOUNDS, 'No fault found in 1,000 cases');

  await press(figure, 'Watch it on a puzzle');
  const watch = figure.locator('#revise-watch');
  await watch
    .getByRole('spinbutton', { name: /^Clue across/ })
    .first()
    .click();
  await page.keyboard.type('1');
  await expect(watch.locator('.narration')).toContainText('Contradiction');
  await page.keyboard.press('Escape');
  await press(figure, 'Use my puzzle');
  await page.getByLabel('Paste a puzzle or a link').fill('12\n35');
  await press(page, 'Use this text');
  await expect(figure.locator('.narration')).toContainText('four cells are still open');
  await figure.getByRole('slider', { name: 'Step' }).press('Home');
  await expect(figure.locator('.queued')).toHaveCount(4);
  await press(figure, 'Answer');
  expect(await axeViolations(page, { within: '#revise' })).toEqual([]);

  await editor(figure).press('Tab');
  await expect(figure.getByRole('button', { name: 'Run', exact: true })).toBeFocused();
});

test('code that goes wrong is stopped, and the page lives on', async ({ page }) => {
  const figure = await openFigure(page, 'notebook.html', 'revise');
  const rule = (body) => `function revise(cells) {\n${body}\n}`;
  await run(figure, rule('return revise(cells);'), 'called itself too deeply');
  await expect(findings(figure)).toContainText('Stopped at line 2');
  const deep = 'const down = (n) => n && down(n - 1) + 1; return [down(511), NaN];';
  await run(figure, rule(deep), 'and it returned [511, NaN]');
  // The interpreter cannot interrupt this one, so its worker is ended.
  await run(figure, rule('new Array(4e9).includes(1);'), 'without returning');
  await expect(figure.locator('.trouble')).toContainText('The call was revise([');
  await run(figure, rule('console.log("<b>", 1); return cels;'), 'Stopped at line 2');
  await expect(figure.locator('.faulty-line')).toContainText('cels');
  await expect(figure.locator('.code-log pre')).toHaveText('<b> 1');
});

test('code from a link waits for Run, and leaves the reader’s own alone', async ({ page }) => {
  const figure = await openFigure(page, 'notebook.html', 'revise');
  await write(figure, 'console.log("theirs");');
  await press(figure, 'Link');
  const field = figure.getByRole('textbox', { name: 'A link to this code' });
  await expect(field).toHaveValue(/#revise=/);
  const link = await field.inputValue();
  await write(figure, '// mine');

  await page.goto('about:blank');
  await openFigure(page, link, 'revise');
  await expect(editor(figure)).toHaveValue('console.log("theirs");');
  await expect(findings(figure)).toContainText('Press Run');
  await run(figure, 'console.log("altered");', 'must have a function called revise');
  await press(figure, 'Back to my code');
  await page.reload();
  await wake(page, 'revise');
  await expect(editor(figure)).toHaveValue('// mine');
  await press(figure, 'Start again');
  await press(figure, 'Bring my code back');
  await expect(editor(figure)).toHaveValue('// mine');

  await page.goto(link);
  await press(figure, 'Keep it as mine');
  await page.reload();
  await press(await wake(page, 'revise'), 'Open the bin');
  await expect(editor(figure)).toHaveValue('console.log("theirs");');
  await expect(page.locator('.bin li')).toContainText(['// mine', 'altered']);
});
