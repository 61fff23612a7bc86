import AxeBuilder from '@axe-core/playwright';
import { expect, PAGES, test, wakeAll } from './reader.ts';

for (const file of PAGES) {
  test.describe(file, () => {
    for (const [colorScheme, width] of [
      ['light', 360],
      ['dark', 1280],
    ]) {
      test(`passes axe and fits ${width} px in the ${colorScheme} theme`, async ({ page }) => {
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        await page.setViewportSize({ width, height: 800 });
        await page.goto(file);
        await wakeAll(page);
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(
          violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html.slice(0, 200))]),
        ).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
          width,
        );
      });
    }

    test('shows its figures, at their full size, with JavaScript off', async ({
      page,
      browser,
      baseURL,
    }) => {
      const heights = (each) =>
        each
          .locator('figure')
          .evaluateAll((figures) => figures.map(({ offsetHeight }) => offsetHeight));
      const still = await browser.newPage({ javaScriptEnabled: false, baseURL });
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await Promise.all([
        still.goto(file, { waitUntil: 'networkidle' }),
        page.goto(file, { waitUntil: 'networkidle' }),
      ]);
      await wakeAll(page);
      for (const summary of await still.locator('main summary').all()) await summary.click();
      expect(await heights(still)).toEqual(await heights(page));
      expect(await still.locator('figure svg').count()).toBe(
        await page.locator('figure svg').count(),
      );
      await still.close();
    });

    test('has a title, a description, a security policy, and no id twice', async ({ page }) => {
      await page.goto(file);
      await expect(page).toHaveTitle(/Cross Sums/);
      await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\w/);
      await expect(page.locator('meta[http-equiv=content-security-policy]')).toHaveAttribute(
        'content',
        /default-src 'self'/,
      );
      const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
      expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
    });

    test('links only to pages and places that exist', async ({ page, baseURL }) => {
      await page.goto(file);
      const links = await page
        .locator('a[href]')
        .evaluateAll((anchors) => anchors.map(({ href }) => href));
      for (const link of new Set(links.filter((href) => href.startsWith('http://127.0.0.1')))) {
        expect(link.startsWith(baseURL), link).toBe(true);
        const response = await page.request.get(link);
        expect(response.ok(), link).toBe(true);
        const [, id] = /#([\w-]+)$/.exec(link) ?? [];
        if (id) expect(await response.text(), link).toContain(`id="${id}"`);
      }
    });
  });
}

test('the home board can solve itself once it is mended', async ({ page }) => {
  await page.goto('index.html');
  await wakeAll(page);
  await page.getByRole('button', { name: 'Raise 11 to 12' }).click();
  await page.getByRole('button', { name: /Change 9 down/ }).click();
  await page.getByRole('button', { name: 'Watch it solved from scratch' }).click();
  await expect(page.locator('#hero .narration')).toContainText('every cell is down to one digit', {
    timeout: 30_000,
  });
});

test('the contents and the next link lead to the chapters', async ({ page }) => {
  await page.goto('index.html');
  await page.getByRole('navigation', { name: 'Site' }).getByText('Chapters').click();
  await page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Rules' }).click();
  await page.getByRole('link', { name: /Next · Chapter 2/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Six cells, no guessing');
});
