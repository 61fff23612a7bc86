import { expect, openFigure, press, test } from './reader.ts';

test('the Lab’s first board leaves the stepper in view, and still', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openFigure(page, 'lab.html', 'lab');
  for (const name of ['Watch', 'exact cover']) await page.getByRole('radio', { name }).check();
  const next = page.getByRole('button', { name: 'Next' });
  await expect(next).toBeInViewport({ ratio: 1 });
  const before = await next.boundingBox();
  await press(page, 'Next', 5);
  expect(await next.boundingBox()).toEqual(before);
  await expect(page.locator('.run-shelves')).not.toContainText('and 1 more');
});
