const SCREEN = { width: 1280, height: 720 };

/** Calls `spoil` when a test makes a change to a tab that would outlast it. */
function watchForLastingChanges(page, site, spoil) {
  const context = page.context();
  for (const [owner, methods] of [
    [page, ['addInitScript', 'route', 'exposeFunction']],
    [context, ['addInitScript', 'route', 'exposeFunction', 'grantPermissions', 'setOffline']],
    [context.clock, ['install', 'setFixedTime', 'setSystemTime']],
  ])
    for (const name of methods) {
      const method = owner[name].bind(owner);
      owner[name] = (...values) => {
        spoil();
        return method(...values);
      };
    }
  // Only the site's own storage is cleared.
  context.on('request', (request) => {
    if (request.isNavigationRequest() && !request.url().startsWith(site)) spoil();
  });
}

/**
 * Lends tabs, each in a context of its own, and wipes them for the next test. A page costs half as
 * much in a tab that has compiled the site's scripts already.
 */
export class Tabs {
  #spare = [];
  #lent = [];

  constructor(browser, site) {
    this.browser = browser;
    this.site = site;
  }

  async open({ viewport = SCREEN, reducedMotion, animationSpeed = 1, ...options } = {}) {
    const fixed = { hasTouch: false, javaScriptEnabled: true, serviceWorkers: 'block', ...options };
    const kind = JSON.stringify(fixed);
    const index = this.#spare.findIndex((each) => each.kind === kind);
    const tab = index < 0 ? await this.#make(fixed, kind) : this.#spare.splice(index, 1)[0];
    this.#lent.push(tab);
    await Promise.all([
      tab.page.setViewportSize(viewport),
      tab.page.emulateMedia({
        media: null,
        forcedColors: 'none',
        contrast: 'no-preference',
        colorScheme: 'light',
        reducedMotion: reducedMotion ?? 'no-preference',
      }),
      tab.devTools.send('Animation.setPlaybackRate', { playbackRate: animationSpeed }),
    ]);
    return tab.page;
  }

  /** Wipes each tab that can serve again, and closes every other context. */
  async takeBack(hasPassed) {
    const sound = this.#lent
      .splice(0)
      .filter(({ page, isSpoilt }) => hasPassed && !isSpoilt && !page.isClosed());
    await Promise.all(sound.map((tab) => this.#wipe(tab)));
    this.#spare.push(...sound);
    const kept = this.#spare.map(({ page }) => page.context());
    const others = this.browser.contexts().filter((context) => !kept.includes(context));
    await Promise.all(others.map((context) => context.close()));
  }

  async #make(options, kind) {
    const context = await this.browser.newContext(options);
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    const tab = { kind, page, devTools, isSpoilt: options.serviceWorkers === 'allow' };
    watchForLastingChanges(page, this.site, () => (tab.isSpoilt = true));
    return tab;
  }

  async #wipe({ page, devTools }) {
    const pages = page.context().pages();
    await Promise.all(pages.filter((each) => each !== page).map((each) => each.close()));
    // A small page of the same site, so that the tab keeps its process.
    await page.goto(`${this.site}404.html`);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((each) => each.clear()));
    await devTools.send('Page.resetNavigationHistory');
  }
}
