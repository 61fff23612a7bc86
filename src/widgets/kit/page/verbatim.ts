/** Digits on boards and tiles, puzzle text, formulas and code: the same in every language. */
export const VERBATIM = 'g[aria-hidden], .tile, .katex, code, pre, textarea';

export const forbidTranslation = (element: Element): void =>
  element.setAttribute('translate', 'no');
