import { parseHTML } from 'linkedom';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { builtFigure } from '../../src/content/figures.ts';
import { entryOf } from '../../src/widgets/catalogue.ts';
import { Hosted } from '../../src/widgets/hosts/Hosted.tsx';

// A clicker asks whether anything may move, and with no page nothing can.
globalThis.matchMedia ??= () => ({ matches: true });

export async function figureAt(key) {
  return { entry: await entryOf(key), built: await builtFigure(key) };
}

/** The figure as a host first draws it, before any worker has answered. */
export function drawn(built, session) {
  const html = render(h(Hosted, { built, session }));
  return { html, document: parseHTML(`<html><body>${html}</body></html>`).document };
}

/** Whatever is plainly untrue in a drawn figure: a missing value, or arithmetic that is wrong. */
export function nonsenseIn({ html, document }) {
  const words = [...document.querySelectorAll('p, li')]
    .map(({ textContent }) => textContent.replace(/\s+/g, ' '))
    .join('\n');
  const wrongSums = [
    ...words.matchAll(/(?<![×−] |\d)(\d+(?: \+ \d+)+) = (\d+)\b(?! [+×−])/g),
  ].filter(
    ([, terms, sum]) => terms.split(' + ').reduce((a, b) => a + Number(b), 0) !== Number(sum),
  );
  return [
    ...html.matchAll(/(undefined|NaN|Infinity|\[object|\bnull\b).{0,30}/gi),
    ...wrongSums,
  ].map(([found]) => found);
}
