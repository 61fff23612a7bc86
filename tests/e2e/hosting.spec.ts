import { pathToFileURL } from 'node:url';
import { builtText } from '../support/site.ts';
import { expect, openFigure, press, test } from './reader.ts';

test('Licences leads to the notices', async ({ page, faults }) => {
  // A text file names no icon, so the browser asks for one that is not there.
  faults.excuse(/favicon\.ico/);
  await page.goto('index.html');
  await page.getByRole('link', { name: 'Licences' }).click();
  await page.waitForURL('**/notices.txt');
  const text = await page.locator('body').textContent();
  expect(text.trim()).toBe(builtText('notices.txt').trim());
});

test('from a file, a page says that its figures cannot run', async ({ page, faults }) => {
  const notice = page.getByText('The figures cannot run from a file');
  await page.goto('by-hand.html');
  await expect(notice).toBeHidden();
  faults.excuse(/file:\/\//);
  await page.goto(`${pathToFileURL('dist/site/by-hand.html')}#walkthrough`);
  await expect(notice).toBeInViewport();
});

test('on plain http there are QR codes, and no promise of offline use', async ({
  page,
  context,
  faults,
}) => {
  const site = 'http://classroom.test/';
  faults.excuse(/^Outside request: http:\/\/classroom\.test\//);
  await context.route('**', (route) =>
    route.fulfill({ path: `dist/site${new URL(route.request().url()).pathname}` }),
  );
  await page.goto(`${site}teach.html`);
  await expect(page.locator('.offline-state p:visible')).toContainText('plain http');

  const figure = await openFigure(page, `${site}by-hand.html`, 'walkthrough');
  await press(figure, 'Present');
  await press(page, 'QR code');
  const code = page.getByRole('img', { name: 'The link as a QR code' });
  await expect(code).toBeInViewport({ ratio: 1 });
  await expect(code.locator('path')).toHaveAttribute('d', /^M4 4h/);
});
