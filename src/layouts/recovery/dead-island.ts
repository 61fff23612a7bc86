const CONTROLS = 'button, input, select, textarea, [tabindex]';

const notices = new WeakMap<Element, Element>();

function markUntilAwake(island: Element): Element {
  const notice = document.createElement('p');
  notice.className = 'not-loaded screen-only';
  notice.setAttribute('role', 'status');
  // Outside the island, whose markup must stay as it was built.
  island.before(notice);
  const controls = island.querySelectorAll(CONTROLS);
  for (const control of controls) control.setAttribute('inert', '');
  island.addEventListener('astro:hydrate', () => {
    notice.remove();
    for (const control of controls) control.removeAttribute('inert');
  });
  notices.set(island, notice);
  return notice;
}

/** Until an island wakes, it has a notice above it, and its controls take nothing that it would lose. */
export function showAsDead(island: Element, words: string): void {
  const notice = notices.get(island) ?? markUntilAwake(island);
  // A screen reader would hear the same words again at every try.
  if (notice.textContent !== words) notice.textContent = words;
}
