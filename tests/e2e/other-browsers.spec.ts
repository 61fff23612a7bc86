import { deflateSync } from 'node:zlib';
import { SETS } from '../../src/lib/exercises/sets/exercise.ts';
import { firefox } from '../support/browsers/firefox.ts';
import { webkit } from '../support/browsers/webkit.ts';
import { expect, test } from './reader.ts';

/** What a reader does and sees, in a browser that Playwright cannot drive. */
function readerOf(browser, site) {
  const poll = (work, ...values) => expect.poll(() => browser.evaluate(work, ...values));
  const texts = (selector) =>
    poll((all) => [...document.querySelectorAll(all)].map((each) => each.textContent), selector);
  return {
    ...browser,
    poll,
    texts,
    async openFigure(address, id) {
      await browser.goto(site + address);
      await browser.evaluate((figure) => document.querySelector(figure).scrollIntoView(), `#${id}`);
      await texts(`astro-island[ssr] #${id}`).toEqual([]);
    },
  };
}

const STEPS = {
  async 'a board has white squares'({ openFigure, poll }) {
    await openFigure('index.html', 'hero');
    const fill = () => getComputedStyle(document.querySelector('#hero .board-white')).fill;
    // The browser follows the machine's theme, which may be the dark one.
    await poll(fill).toMatch(/^rgb\((255, 255, 255|56, 62, 80)\)$/);
  },

  async 'a changed clue gets its verdict from the worker'({ click, press, texts }) {
    await click('#hero [aria-label^="Clue across from row 1, column 1"]');
    await press('ArrowUp');
    await texts('#hero .verdict').toEqual(['No solution']);
  },

  async 'the menu opens and shuts'({ click, press, poll }) {
    const isInView = () => {
      const link = document.querySelector('#contents a');
      const { x, y, width, height } = link.getBoundingClientRect();
      return link.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    for (const shut of [
      () => click('#contents summary'),
      () => press('Escape'),
      () => click('h1'),
    ]) {
      await click('#contents summary');
      await poll(isInView).toBe(true);
      await shut();
      await poll(isInView).toBe(false);
    }
  },

  async 'a link opens'({ openFigure, texts }) {
    const state = deflateSync(JSON.stringify({ sum: 10, length: 3 })).toString('base64url');
    await openFigure(`sum-table.html#ways=v1.${state}`, 'ways');
    await texts('#ways').toEqual([
      expect.stringContaining('10 in three cells can be made in four'),
    ]);
  },

  async 'the notebook recurses 511 deep, but not for ever'({ openFigure, click, texts }) {
    const code = `const down = (n) => n && down(n - 1) + 1;
      console.log(down(511)); down(-1);`;
    const state = deflateSync(JSON.stringify({ stage: SETS.parts[0].id, code }));
    await openFigure(`notebook.html#sets=v1.${state.toString('base64url')}`, 'sets');
    await texts('#sets .linked-code').toHaveLength(1);
    await click('#sets .primary');
    await texts('#sets .trouble').toEqual([expect.stringMatching(/line 1.*too deeply/)]);
    await texts('#sets .code-log pre').toEqual(['511']);
  },

  async 'the Lab saves'({ openFigure, goto, click, press, texts }) {
    await openFigure('lab.html', 'lab');
    await click('#lab [aria-label^="Row 1, column 1:"]');
    await press('9');
    await texts('#lab .frame-picture .digit').toEqual(['9']);
    await goto('about:blank');
    await openFigure('lab.html', 'lab');
    await texts('#lab .frame-picture .digit').toEqual(['9']);
  },
};

let browser;
// A hook also runs after a timeout.
test.afterEach(async () => {
  await browser?.close();
  browser = undefined;
});

for (const { name, isInstalled, needs, open } of [firefox, webkit]) {
  test(`the essentials work in ${name}`, async ({ site, faults }) => {
    if (!isInstalled) {
      if (process.env.REQUIRE_ALL_BROWSERS) throw new Error(`The ${name} pass needs ${needs}.`);
      console.log(`\nSkipping the ${name} pass, which needs ${needs}.`);
      test.skip();
    }
    browser = await open(faults.report);
    const reader = readerOf(browser, site);
    for (const [title, step] of Object.entries(STEPS)) await test.step(title, () => step(reader));
  });
}
