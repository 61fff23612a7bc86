/**
 * A browser's Translate swaps Preact's nodes for its own, and Preact goes on updating the ones that
 * left the page. So a translated passage is left alone until Preact changes something in it. Then
 * Preact's nodes are put back, and the translator, which keeps watching, translates them afresh.
 */
import { options } from 'preact';
import { contentsOf, drawnAs, isRewritten, restore, type Drawn } from './drawn.ts';
import { forbidTranslation, VERBATIM } from '../page/verbatim.ts';

/** Each translated passage, with what Preact had put in it. */
const passages = new Map<Element, unknown[]>();
const rewritten = new WeakSet<Node>();
let isCheckDue = false;

/** Words move between the inline parts of a sentence, so it is only ever put back whole. */
function passageAround(element: Element): Element {
  const parent = element.parentElement;
  return parent && drawnAs.has(parent) && getComputedStyle(element).display === 'inline'
    ? passageAround(parent)
    : element;
}

const elementOf = ({ target }: MutationRecord): Element | null =>
  target instanceof Element ? target : target.parentElement;

function notice(element: Element | null): void {
  if (!element || !isRewritten(element)) return;
  rewritten.add(element);
  // Preact may name a neighbour that has gone. Any place will do, since the passage is then put back.
  element.insertBefore = (node, next) =>
    Node.prototype.insertBefore.call(
      element,
      node,
      next?.parentNode === element ? next : null,
    ) as typeof node;
  const passage = passageAround(element);
  if (!passages.has(passage)) passages.set(passage, contentsOf(passage));
}

function restoreChanged(): void {
  isCheckDue = false;
  for (const [passage, before] of passages) {
    const now = contentsOf(passage);
    const isSame = now.length === before.length && now.every((part, at) => part === before[at]);
    if (!isSame && passage.isConnected) restore(passage, (node) => rewritten.has(node));
    if (!isSame || !passage.isConnected) passages.delete(passage);
  }
}

function adopt(element: Element, { type, props }: Drawn): void {
  // Hydration pairs elements by their order, which a translator may have changed by then.
  const { class: own = '' } = props as { class?: string };
  if (type === 'span' && element.className !== own) element.className = own || '';
  if (element.matches(VERBATIM)) forbidTranslation(element);
}

if (!import.meta.env.SSR) {
  const { diffed } = options;
  options.diffed = (vnode) => {
    const drawn = vnode as Drawn;
    if (typeof drawn.type === 'string') {
      if (!drawnAs.has(drawn.__e)) adopt(drawn.__e as Element, drawn);
      drawnAs.set(drawn.__e, drawn);
    }
    if (passages.size > 0 && !isCheckDue) {
      isCheckDue = true;
      queueMicrotask(restoreChanged);
    }
    diffed?.(vnode);
  };
  new MutationObserver((records) => new Set(records.map(elementOf)).forEach(notice)).observe(
    document.body,
    {
      subtree: true,
      childList: true,
      characterData: true,
    },
  );
}
