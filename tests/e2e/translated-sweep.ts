import { comeToRest, expect, wakeAll } from './reader.ts';
import { startTranslator } from './translator.ts';

const TURNS = 3;
/** Their results depend on chance or on the clock, so two pages would drift apart. */
const UNREPEATABLE = ['sheets'];

/** Runs in the page, which is far quicker than a pointer. */
function use([id, pick]) {
  const figure = document.getElementById(id);
  const kinds = 'button, [type=radio], [type=checkbox], [role=spinbutton]';
  const controls = [...figure.querySelectorAll(`.frame :is(${kinds}):not([aria-disabled])`)].filter(
    ({ textContent }) => !/^\s*(play|stop)/i.test(textContent),
  );
  const control = controls[pick % controls.length];
  if (control?.role === 'spinbutton')
    control.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp', bubbles: true }));
  else control?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
}

/** Opens a translated twin of a page that is awake and untouched, and makes the same presses in both. */
export async function expectSameTranslated(plain, tabs) {
  const page = await tabs.open({ reducedMotion: 'reduce', viewport: plain.viewportSize() });
  const pages = [page, plain];
  const onBoth = (work, value) => Promise.all(pages.map((each) => each.evaluate(work, value)));
  await page.goto(plain.url());
  await page.evaluate(startTranslator, 'copying');
  const ids = await wakeAll(page);
  await comeToRest(page);

  for (const id of ids.filter((each) => !UNREPEATABLE.includes(each))) {
    for (let turn = 0; turn < TURNS; turn++) {
      await onBoth(use, [id, turn * 3 + 2]);
      // Two pages that are both still waiting say the same, but may not by the next press.
      await Promise.all(pages.map(comeToRest));
      await expect(async () => {
        const [shown, meant] = await onBoth((one) => document.getElementById(one).textContent, id);
        expect(shown.toUpperCase(), id).toBe(meant.toUpperCase());
      }).toPass({ intervals: [50], timeout: 15_000 });
    }
  }
}
