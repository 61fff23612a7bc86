import { builtText, PAGES } from '../support/site.ts';
import { comeToRest, expect, test, wakeAll } from './reader.ts';
import { startTranslator } from './translator.ts';

const TURNS = 3;
/** Their results depend on chance or on the clock, so two pages would drift apart. */
const UNREPEATABLE = ['sheets'];

/** Runs in the page, which is far quicker than a pointer. */
function use(figure, pick) {
  const kinds = 'button, [type=radio], [type=checkbox], [role=spinbutton]';
  const controls = [...figure.querySelectorAll(`.frame :is(${kinds}):not([aria-disabled])`)].filter(
    ({ textContent }) => !/^\s*(play|stop)/i.test(textContent),
  );
  const control = controls[pick % controls.length];
  if (control?.role === 'spinbutton')
    control.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp', bubbles: true }));
  else control?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
}

const hasFigures = (file) =>
  !['embed.html', 'lesson.html'].includes(file) && builtText(file).includes('<astro-island');

for (const file of PAGES.filter(hasFigures)) {
  test(`${file} says the same translated as not, after the same presses`, async ({
    page,
    browser,
  }) => {
    const plain = await browser.newPage();
    const pages = [page, plain];
    for (const each of pages) {
      await each.emulateMedia({ reducedMotion: 'reduce' });
      await each.goto(file);
    }
    await page.evaluate(startTranslator, 'copying');
    const [ids] = await Promise.all(pages.map(wakeAll));
    await Promise.all(pages.map(comeToRest));

    for (const id of ids.filter((each) => !UNREPEATABLE.includes(each))) {
      const onBoth = (act) => Promise.all(pages.map((each) => act(each.locator(`#${id}`))));
      for (let turn = 0; turn < TURNS; turn++) {
        await onBoth((figure) => figure.evaluate(use, turn * 3 + 2));
        // Two pages that are both still waiting say the same, but may not by the next press.
        await Promise.all(pages.map(comeToRest));
        await expect(async () => {
          const [shown, meant] = await onBoth((figure) => figure.textContent());
          expect(shown.toUpperCase(), id).toBe(meant.toUpperCase());
        }).toPass({ intervals: [50], timeout: 15_000 });
      }
    }
  });
}
