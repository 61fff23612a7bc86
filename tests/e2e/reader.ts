import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';

export { expect };
export const PAGES = readdirSync('dist/site').filter((file) => file.endsWith('.html'));

const SUB_PATH = '/class/cross-sums/';

/** Serves a folder under a sub-path and nowhere else, so that any root-relative address fails. */
export async function serveUnderSubPath(folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, server };
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, server } = await serveUnderSubPath('dist/site');
      await use(url);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),

  /** Every test also fails on a console error, a missing file or an outside request. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on(
      'request',
      (request) =>
        /^(http:\/\/127\.0\.0\.1:|blob:)/.test(request.url()) || faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Scrolls to a figure and waits until it has woken. */
export async function wake(page, id) {
  const figure = page.locator(`#${id}`);
  // A figure may be built afresh as it takes up saved work, which ends a scroll to the old one.
  await expect(() => figure.scrollIntoViewIfNeeded()).toPass({ timeout: 15_000 });
  await expect(page.locator(`astro-island[ssr] #${id}`)).toHaveCount(0);
  return figure;
}

export async function openFigure(page, file, id) {
  await page.goto(file);
  return wake(page, id);
}

export async function wakeAll(page) {
  await page
    .locator('main details')
    .evaluateAll((all) => all.forEach((details) => (details.open = true)));
  const ids = await page.locator('figure').evaluateAll((figures) => figures.map(({ id }) => id));
  for (const id of ids) await wake(page, id);
  return ids;
}

/** Waits until no figure is waiting for code or for the worker, and what that brought is drawn. */
export async function comeToRest(page) {
  await page.evaluate(async () => {
    // An edit is spread over three frames, and the last may send for more.
    for (let quietFrames = 0; quietFrames < 4;) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      quietFrames = document.documentElement.hasAttribute('data-pending') ? 0 : quietFrames + 1;
    }
  });
}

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

/** Presses one of the buttons that a Play board keeps under "More tools". */
export async function pressTool(figure, name) {
  const closed = figure.locator('.fold:not([open])').getByText('More tools');
  if (await closed.count()) await closed.click();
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
