import { endAnimations } from './live-figure.ts';

export const wordsOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();

const nameOf = (control) =>
  control.getAttribute('aria-label') ?? wordsOf(control.closest('label') ?? control);

function only(figure, selector, isNamed, name) {
  const found = [...figure.querySelectorAll(selector)].filter((each) => isNamed(nameOf(each)));
  if (found.length !== 1) throw new Error(`${found.length} controls are called ${name}.`);
  return found[0];
}

/** The one control whose name holds these words, or matches this pattern. */
const named = (figure, selector, name) =>
  only(figure, selector, (own) => (name.test ? name.test(own) : own.includes(name)), name);

export const cell = (figure, row, col) =>
  named(figure, '[aria-label]', `Row ${row}, column ${col}:`);
export const clue = (figure, direction, row, col) =>
  named(figure, '[role=spinbutton]', `Clue ${direction} from row ${row}, column ${col}`);

async function send(control, event) {
  control.focus();
  control.dispatchEvent(event);
  await endAnimations();
}

export const click = (control) => send(control, new MouseEvent('click', { bubbles: true }));
export const strike = (control, key) =>
  send(control, new KeyboardEvent('keydown', { key, bubbles: true }));
export const choose = (figure, name) => click(named(figure, 'input', name));

export async function press(figure, name, times = 1) {
  const isNamed = (own) => (name.test ? name.test(own) : own === name);
  for (let done = 0; done < times; done++)
    await click(only(figure, 'button, [role=button]', isNamed, name));
}

/** Presses a button that is under the figure's More. */
export async function pressMore(figure, name) {
  await press(figure, 'More');
  await press(figure, name);
}

export function stepToEnd(figure) {
  const slider = figure.querySelector('.stepper input');
  slider.value = slider.max;
  return send(slider, new Event('input', { bubbles: true }));
}
