import { wordsOf } from './controls.ts';

export const allIn = (figure, selector) => [...figure.querySelectorAll(selector)];
export const textsAt = (figure, selector) => allIn(figure, selector).map(wordsOf);
export const wordsAt = (figure, selector) => textsAt(figure, selector).join(' ');

export const largeDigits = (figure) => textsAt(figure, '.frame-picture .digit').join('');
export const verdict = (figure) => wordsAt(figure, '.verdict');

export const nameOf = (element) =>
  element.getAttribute('aria-label') ?? wordsOf(element.closest('label') ?? element);

/** The elements of a kind whose names match. */
export const allNamed = (figure, selector, pattern) =>
  allIn(figure, selector).filter((each) => pattern.test(nameOf(each)));

export const buttons = (figure, pattern) => allNamed(figure, 'button, [role=button]', pattern);
