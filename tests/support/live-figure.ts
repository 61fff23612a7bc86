import { h, render } from 'preact';
import { afterEach, beforeEach, vi } from 'vitest';
import { Hosted } from '../../src/widgets/hosts/Hosted.tsx';
import { Session } from '../../src/widgets/kit/session/session.ts';
import { startingSetup } from '../../src/widgets/kit/catalogue/entry.ts';
import { JOBS } from '../../src/widgets/kit/worker/jobs.ts';

/** Runs the real jobs in this thread, a moment after they are asked for. */
class WorkerInPage {
  postMessage({ name, input }) {
    const say = (data) => this.isEnded || this.onmessage({ data: structuredClone(data) });
    setTimeout(() => {
      say({ type: 'started' });
      say({ type: 'result', value: JOBS[name](structuredClone(input), () => {}) });
    });
  }
  terminate() {
    this.isEnded = true;
  }
}

let roots = [];
let endings = [];

/** For a file that runs in happy-dom: a worker, and animations that last until `endAnimations`. */
export function withLivePage() {
  beforeEach(() => {
    vi.stubGlobal('Worker', WorkerInPage);
    vi.stubGlobal('reportError', (error) => {
      throw error;
    });
    Element.prototype.animate = () =>
      Object.assign(new EventTarget(), { finished: Promise.resolve(), cancel() {} });
    Element.prototype.getAnimations = () => [
      { finished: new Promise((end) => endings.push(end)), cancel() {} },
    ];
  });
  afterEach(() => {
    for (const root of roots) render(null, root);
    document.body.replaceChildren();
    [roots, endings] = [[], []];
    localStorage.clear();
  });
}

/** Waits until no job or download is under way and the page has stopped changing. */
export async function settled() {
  let still = 0;
  const watcher = new MutationObserver(() => (still = 0));
  watcher.observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  while (still++ < 6) {
    await new Promise((next) => setTimeout(next));
    await vi.dynamicImportSettled();
    if (document.documentElement.hasAttribute('data-pending')) still = 0;
  }
  watcher.disconnect();
}

export async function endAnimations() {
  await settled();
  for (const end of endings.splice(0)) end();
  await settled();
}

/** A figure at work in the page, as a host would run it. */
export async function liveFigure(built, setting = {}) {
  const session = new Session(startingSetup(built));
  const root = document.body.appendChild(document.createElement('div'));
  roots.push(root);

  render(h(Hosted, { built, session, ...setting }), root);
  await settled();
  return { root, session };
}

export function buttonIn(root, name) {
  return [...root.querySelectorAll('button')].find(
    (button) => (button.getAttribute('aria-label') ?? button.textContent.trim()) === name,
  );
}

/** Presses keys at the board's first clue. False if the figure has no clue to change. */
export async function pressAtClue(root, ...keys) {
  const labels = [...root.querySelectorAll('label, button')];
  labels
    .find(({ textContent }) => /^(changes it|Change the clues)$/.test(textContent.trim()))
    ?.click();
  await settled();
  const clue = root.querySelector('[data-spot^="group"][role="spinbutton"][aria-valuenow]');
  for (const key of keys) {
    clue?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
    await Promise.resolve();
  }
  return clue !== null;
}

function textsIn(node) {
  if (node.nodeType === Node.TEXT_NODE) return [node.textContent];
  if (node.matches('style, .ghosts, .tile-ghosts, .queue-ghosts')) return [];
  const texts = [...node.childNodes].flatMap(textsIn);
  return /^(p|li|div|button|text|td|th|label)$/.test(node.localName) ? [' ', ...texts, ' '] : texts;
}

/** What can be read in each part of a figure's frame, a line to a part. */
export function textOf(root) {
  const parts = root.querySelectorAll(
    '.frame > :not(.frame-foot), .frame-foot > *, .more-settings',
  );
  return [...parts]
    .map(
      (part) =>
        `${part.className.replace('frame-', '')}: ${textsIn(part).join('').replace(/\s+/g, ' ').trim()}`,
    )
    .filter((line) => !line.endsWith(': '))
    .join('\n');
}
