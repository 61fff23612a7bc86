import { launch } from 'puppeteer-core';
import which from 'which';

// Plain `firefox` is often a snap, which cannot read the profile made for it.
const program = process.env.FIREFOX_PATH || which.sync('firefox-esr', { nothrow: true });

export const firefox = {
  name: 'Firefox',
  isInstalled: Boolean(program),
  needs: 'firefox-esr on the path, or FIREFOX_PATH',

  /** `report` hears each console error and each uncaught exception. */
  async open(report) {
    const browser = await launch({
      browser: 'firefox',
      executablePath: program,
      defaultViewport: { width: 1280, height: 900 },
    });
    const [page] = await browser.pages();
    page.on('pageerror', (error) => report(`Uncaught: ${error.message}`));
    page.on('console', (message) => message.type() === 'error' && report(message.text()));
    return {
      goto: (url) => page.goto(url),
      evaluate: (work, ...values) => page.evaluate(work, ...values),
      click: (selector) => page.click(selector),
      press: (key) => page.keyboard.press(key),
      close: () => browser.close(),
    };
  },
};
