import { expect, test } from './reader.ts';

test('faults are heard in a tab, a window, a popup and a context of its own', async ({
  page,
  context,
  browser,
  faults,
}) => {
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open())]);
  const pages = {
    popup,
    tab: await context.newPage(),
    window: await browser.newPage(),
    context: await (await browser.newContext()).newPage(),
  };
  for (const [name, each] of Object.entries(pages)) {
    const address = `http://${name}.test/`;
    await each.route(address, (route) => route.fulfill({ body: '', contentType: 'text/html' }));
    await each.goto(address);
    await each.addScriptTag({ content: `console.error('${name}'); throw new Error('${name}');` });
    await expect
      .poll(() => faults.found.splice(0, faults.found.length >= 3 ? Infinity : 0).sort())
      .toEqual([
        `Outside request: ${address}`,
        `Uncaught: ${name}`,
        expect.stringMatching(`^${name}`),
      ]);
  }
});

test.fail('a fault that is not excused fails its test', async ({ page, faults }) => {
  faults.excuse(/another fault/);
  await page.evaluate(() => console.error('a fault'));
});
