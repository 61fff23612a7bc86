import { test as base, expect } from '@playwright/test';
import { serveUnderSubPath } from '../support/host.ts';
import { Tabs } from './tabs.ts';

const OWN_ADDRESS = /^(http:\/\/127\.0\.0\.1:|blob:)/;

/** Watches every context that is open during a test, and so every page, frame and popup. */
async function watchForFaults({ browser, tabs }, use, testInfo) {
  const [found, excuses] = [[], []];
  const report = (fault) => found.push(fault);
  const listeners = Object.entries({
    weberror: (thrown) => report(`Uncaught: ${thrown.error().message}`),
    console(message) {
      if (message.type() === 'error') report(`${message.text()} ${message.location().url}`);
    },
    request(request) {
      if (!OWN_ADDRESS.test(request.url())) report(`Outside request: ${request.url()}`);
    },
  });
  const watch = (context) => listeners.forEach((listener) => context.on(...listener));
  browser.contexts().forEach(watch);
  browser.on('context', watch);
  await use({ found, report, excuse: (...patterns) => excuses.push(...patterns) });
  browser.off('context', watch);
  for (const context of browser.contexts())
    for (const listener of listeners) context.off(...listener);
  await tabs.takeBack(testInfo.status === 'passed');
  expect(found.filter((fault) => !excuses.some((excuse) => excuse.test(fault)))).toEqual([]);
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const { url, server } = await serveUnderSubPath('dist/site', { maxAge: 3600 });
      await use(url);
      server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),

  /** A console error, a missing file or an outside request fails a test, unless it calls `faults.excuse`. */
  faults: [watchForFaults, { auto: true }],

  /** How many times faster the animations of `page` run. A test that looks at one in flight sets it to 1. */
  animationSpeed: [20, { option: true }],
  tabs: [({ browser, site }, use) => use(new Tabs(browser, site)), { scope: 'worker' }],
  /** A wiped tab. An option of `test.use` that is not named here must be added, or a used tab would lack it. */
  page: async ({ tabs, viewport, hasTouch, reducedMotion, serviceWorkers, animationSpeed }, use) =>
    use(await tabs.open({ viewport, hasTouch, reducedMotion, serviceWorkers, animationSpeed })),
  context: ({ page }, use) => use(page.context()),
});
