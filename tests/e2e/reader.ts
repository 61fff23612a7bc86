export { expect } from '@playwright/test';
export { test } from './fixtures.ts';

/** Scrolls to each figure in turn, until it has woken. */
const wakeEach = (figures) =>
  figures.evaluateAll(async (all) => {
    const ids = all.map(({ id }) => id);
    for (const id of ids) {
      // A figure may be built afresh as it takes up saved work, so it is looked up each time.
      for (let isAsleep = true; isAsleep;) {
        const figure = document.getElementById(id);
        figure?.scrollIntoViewIfNeeded();
        isAsleep = !figure || figure.closest('astro-island[ssr]') !== null;
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      }
    }
    return ids;
  });

export async function wake(page, id) {
  const figure = page.locator(`#${id}`);
  await figure.waitFor();
  await wakeEach(figure);
  return figure;
}

export async function openFigure(page, file, id) {
  await page.goto(file);
  return wake(page, id);
}

export const unfoldAll = (page) =>
  page.locator('main details').evaluateAll((all) => all.forEach((each) => (each.open = true)));

export async function wakeAll(page) {
  await unfoldAll(page);
  return wakeEach(page.locator('figure'));
}

/** Lands any wave, and waits until no figure is waiting for code or the worker and all is drawn. */
export const comeToRest = (page) =>
  page.evaluate(async () => {
    // An edit is spread over three frames, and the last may send for more.
    for (let quietFrames = 0; quietFrames < 4;) {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const waves = [...document.querySelectorAll('.wave-pulses')];
      for (const wave of waves)
        for (const animation of wave.getAnimations({ subtree: true })) animation.finish();
      const isBusy = waves.length > 0 || document.documentElement.hasAttribute('data-pending');
      quietFrames = isBusy ? 0 : quietFrames + 1;
    }
  });

/** The service worker fetches hundreds of files in turn, which is slow on a busy machine. */
export const WHILE_STORING = { timeout: 60_000 };

export const stored = (page) =>
  page.waitForFunction(
    () => navigator.serviceWorker.controller?.state === 'activated',
    null,
    WHILE_STORING,
  );

export async function press(figure, name, times = 1) {
  for (let done = 0; done < times; done++)
    await figure.getByRole('button', { name, exact: true }).click();
}

export async function openMore(figure) {
  const closed = figure.getByRole('button', { name: 'More', exact: true, expanded: false });
  if (await closed.count()) await closed.click();
}

/** Presses a button that is under the figure's More. */
export async function pressMore(figure, name) {
  await openMore(figure);
  await press(figure, name);
}

export const clue = (figure, direction, row, col) =>
  figure.getByRole('spinbutton', { name: `Clue ${direction} from row ${row}, column ${col}` });
export const cell = (figure, row, col) => figure.getByLabel(`Row ${row}, column ${col}:`);
export const largeDigits = (figure) => figure.locator('.frame-picture .digit');
export const verdict = (figure) => figure.locator('.verdict');
export const pagesOfPdf = (pdf) => pdf.toString('latin1').match(/\/Type \/Page\b/g).length;

/** Leaves no room in storage. Removing the key `other` frees it. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2)
      try {
        localStorage.setItem('other', (localStorage.getItem('other') ?? '') + 'x'.repeat(size));
      } catch {
        // The next piece is smaller.
      }
  });

/** The text of an exercise, whether or not its editor has taken over from the plain box. */
export const codeIn = (figure) =>
  figure
    .locator('.code-editor')
    .evaluate(
      (box) =>
        box.querySelector('textarea')?.value ??
        [...box.querySelectorAll('.cm-line')].map(({ textContent }) => textContent).join('\n'),
    );
