import { test as base, expect } from '@playwright/test';
import { serveUnderSubPath } from '../support/host.ts';

const OWN_ADDRESS = /^(http:\/\/127\.0\.0\.1:|blob:)/;

/** Watches every context that is made during a test, and so every page, frame and popup. */
async function watchForFaults({ browser }, use) {
  const [found, excuses] = [[], []];
  const report = (fault) => found.push(fault);
  function watch(context) {
    context.on('weberror', (thrown) => report(`Uncaught: ${thrown.error().message}`));
    context.on('console', (message) => {
      if (message.type() === 'error') report(`${message.text()} ${message.location().url}`);
    });
    context.on('request', (request) => {
      if (!OWN_ADDRESS.test(request.url())) report(`Outside request: ${request.url()}`);
    });
  }
  browser.on('context', watch);
  await use({ found, report, excuse: (...patterns) => excuses.push(...patterns) });
  browser.off('context', watch);
  await Promise.all(browser.contexts().map((context) => context.close()));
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
  page: async ({ page, context, animationSpeed }, use) => {
    const devTools = await context.newCDPSession(page);
    await devTools.send('Animation.setPlaybackRate', { playbackRate: animationSpeed });
    await use(page);
  },
});
