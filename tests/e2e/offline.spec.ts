import { once } from 'node:events';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeServiceWorker } from '../../scripts/service-worker.ts';
import { REVISE } from '../../src/lib/exercises/revise/exercise.ts';
import { encodeLink } from '../../src/widgets/kit/link/codec.ts';
import { quirkyHost, sendPage, serveUnderSubPath } from '../support/host.ts';
import { PAGES } from '../support/site.ts';
import {
  clue,
  expect,
  openFigure,
  press,
  stored,
  test,
  verdict,
  wake,
  WHILE_STORING,
} from './reader.ts';

test.use({ serviceWorkers: 'allow' });

const offlineState = (page) => page.locator('.offline-state p:visible');

function stop(server) {
  server.closeAllConnections();
  server.close();
}

async function editAndAwaitVerdict(page) {
  const figure = await wake(page, 'totals');
  await clue(figure, 'across', 1, 1).press('ArrowUp');
  await expect(verdict(figure)).toHaveText('No solution');
}

async function expectFonts(page) {
  const loaded = () =>
    [...document.fonts].flatMap(({ status, family }) => (status === 'loaded' ? family : [])).join();
  await expect
    .poll(() => page.evaluate(loaded))
    .toMatch(/Source Sans.*Source Serif|Source Serif.*Source Sans/);
}

async function runExercise(page, url) {
  const figure = await openFigure(page, `${url}notebook.html`, 'revise');
  await figure.getByRole('textbox').focus();
  await figure.locator('.cm-content').fill(REVISE.parts[1].answer);
  await press(figure, 'Run');
  await expect(figure.locator('.exercise-findings')).toContainText('No fault found');
}

async function playLessonWithMaths(page, url) {
  const figure = { key: 'by-hand/walkthrough', version: 1, changes: {} };
  const slides = [{ text: 'Is $x^2$ odd?' }, { figure }];
  const lesson = { format: 'cross-sums-lesson', version: 1, title: 'Monday', slides };
  await page.goto(`${url}lesson.html#lesson=${await encodeLink(lesson)}`);
  await press(page, 'Play');
  await expect(page.locator('.stage .katex')).toBeVisible();
  await page.waitForFunction(() =>
    [...document.fonts].some(({ family, status }) => /KaTeX/.test(family) && status === 'loaded'),
  );
  for (let click = 0; click < 2; click++) await page.keyboard.press('PageDown');
  await expect(page.locator('.stage')).toContainText('1/9');
}

test('after one visit every page works with the server gone, and so does a refilled cache', async ({
  page,
}) => {
  test.slow();
  const { url, server } = await serveUnderSubPath('dist/site');
  await page.goto(url);
  await stored(page);
  stop(server);

  for (const file of ['', ...PAGES.filter((name) => name !== '404.html')]) {
    await page.goto(url + file);
    await expect(page.locator('h1')).toHaveCount(1);
  }
  await playLessonWithMaths(page, url);
  await runExercise(page, url);
  await page.goto(`${url}by-hand.html`);
  await editAndAwaitVerdict(page);
  await expectFonts(page);

  const figure = await openFigure(page, `${url}designing.html`, 'magic-effect');
  await figure.getByLabel('3×3').check();
  await expect(figure.locator('svg.chart')).toHaveCount(2);

  await page.goto(`${url}lesson.html#ready=first-puzzle`);
  await press(page, 'Play');
  const [notes] = await Promise.all([page.waitForEvent('popup'), press(page, 'Notes')]);
  await expectFonts(notes);
  await notes.close();

  await test.step('a cleared cache is refilled, and Teach says how that went', async () => {
    await once(server.listen(new URL(url).port, '127.0.0.1'), 'listening');
    await expectRefill(page, url, server);
  });
});

async function expectRefill(page, url, server) {
  await page.evaluate(() => localStorage.clear());
  const files = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return (await (await caches.open(name)).keys()).map(({ url }) => url).sort();
    });
  const clear = () =>
    page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
  await page.goto(`${url}teach.html`);
  await expect(offlineState(page)).toContainText('Stored.', WHILE_STORING);
  await stored(page);
  const before = await files();

  await clear();
  await page.reload();
  await expect(offlineState(page)).toContainText('Stored.', WHILE_STORING);
  expect(await files()).toEqual(before);
  stop(server);
  await page.goto(`${url}by-hand.html`);
  await editAndAwaitVerdict(page);
  await page.goto(`${url}teach.html`);
  await expect(offlineState(page)).toContainText('Stored.', WHILE_STORING);
}

test('a stale page is not kept, but an altered one is, whatever the status of 404.html', async ({
  page,
}) => {
  const host = await quirkyHost();
  let isStale = true;
  host.quirk = ({ url }, response) => {
    const [, name] = /^\/([\w-]+\.html)/.exec(url) ?? [];
    if (!name) return false;
    const html = readFileSync(`dist/site/${name}`, 'utf8');
    if (isStale && name === 'by-hand.html')
      return sendPage(response, html.replace(/(name="revision" content=)"\w+"/, '$1"0"'));
    const altered = html.replace('</body>', '<p hidden>Hosted by us</p></body>');
    return sendPage(response, altered, name === '404.html' ? 404 : 200);
  };
  await page.goto(`${host.url}teach.html`);
  await expect(offlineState(page)).toContainText('could not be stored', WHILE_STORING);
  isStale = false;
  await page.reload();
  await expect(offlineState(page)).toContainText('Stored.', WHILE_STORING);
  await stored(page);
  host.drop(/./);
  await page.goto(`${host.url}by-hand.html`);
  await editAndAwaitVerdict(page);

  await test.step('the worker gives way to another site on its port, and saved work stays', () =>
    expectToGiveWay(page, host));
  host.close();
});

async function expectToGiveWay(page, host) {
  await page.evaluate(() => localStorage.setItem('work', 'mine'));
  host.quirk = (_, response) => sendPage(response, '<h1>Another project</h1>');
  await page.reload();
  await expect(page.locator('h1')).toHaveText('Another project');
  const left = await page.evaluate(async () => ({
    workers: await navigator.serviceWorker.getRegistrations(),
    files: await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    ),
    work: localStorage.getItem('work'),
  }));
  expect({ ...left, files: left.files.flat() }).toEqual({ workers: [], files: [], work: 'mine' });
}

/** Changes a heading, and gives every script a new name, as a real release might. */
async function release(folder) {
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  for (const file of [...PAGES, ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8').replace(
      'Six cells, no guessing',
      'Six new cells',
    );
    writeFileSync(
      join(folder, file),
      scripts.reduce((old, name) => old.replaceAll(name, `${name.slice(0, -3)}-new.js`), text),
    );
  }
  for (const name of scripts)
    renameSync(join(folder, 'assets', name), join(folder, 'assets', `${name.slice(0, -3)}-new.js`));
  await writeServiceWorker(folder);
}

test('a new release waits for other tabs, then takes over whole', async ({
  page,
  context,
  faults,
}) => {
  // The page that asks for the new release may miss an old file just before it reloads itself.
  faults.excuse(/(404|dynamically imported module).*\/assets\//);
  const folder = mkdtempSync(join(tmpdir(), 'cross-sums-site-'));
  cpSync('dist/site', folder, { recursive: true });
  const { url, server } = await serveUnderSubPath(folder);
  const [first, second] = [await context.newPage(), await context.newPage()];
  const heading = second.locator('h1');
  await first.goto(`${url}by-hand.html`);
  await stored(first);

  await release(folder);
  await second.goto(`${url}by-hand.html`);
  await second.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect
    .poll(
      () => second.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)),
      WHILE_STORING,
    )
    .toBe(true);
  await second.reload();
  await expect(heading).toHaveText('Six cells, no guessing');
  // The old release's worker is gone from the server, and the old tab has not loaded it yet.
  await editAndAwaitVerdict(first);

  await first.close();
  await expect(async () => {
    await second.reload();
    await expect(heading).toHaveText('Six new cells', { timeout: 5000 });
  }).toPass();
  await editAndAwaitVerdict(second);
  await page.goto(`${url}by-hand.html`);
  await editAndAwaitVerdict(page);
  await context.close();
  server.close();
  rmSync(folder, { recursive: true });
});
