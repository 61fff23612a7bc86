import { h, render } from 'preact';
import { onTestFinished } from 'vitest';
import { builtFigure } from '../../src/content/figures.ts';
import { PlacedFigure } from '../../src/content/PlacedFigure.tsx';
import { endAnimations } from './live-figure.ts';

let root;

function leave() {
  if (root) render(null, root);
  root?.remove();
  root = undefined;
  for (const storage of [localStorage, sessionStorage]) storage.clear();
  history.replaceState(null, '', '#');
}

/** A figure as its chapter places it, for a new reader who comes by this link. It needs `withLivePage`. */
export async function visitFigure(key, link = '#') {
  leave();
  onTestFinished(leave);
  const built = await builtFigure(key);
  history.replaceState(null, '', link.slice(link.indexOf('#')));
  root = document.body.appendChild(document.createElement('div'));
  render(h(PlacedFigure, { built }), root);
  await endAnimations();
  return root;
}
