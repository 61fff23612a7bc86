/** What a second click may do: the same again if the button still reads the same, nothing, or whatever it then offers. */
export type SecondClick = 'same' | 'ignored' | 'counts';

const readingOf = (button: HTMLElement): string =>
  [
    button.textContent,
    button.getAttribute('aria-label'),
    button.getAttribute('aria-pressed'),
  ].join();

/**
 * A press often changes what lies under the pointer: Check becomes Try again, or a dialog shuts over
 * a board. The rest of a double click was not meant for that, and is swallowed.
 */
export function guardSecondClick(button: HTMLElement, second: SecondClick): void {
  if (second === 'counts') return;
  const { left, top, right, bottom } = button.getBoundingClientRect();
  const reading = readingOf(button);
  const guarding = new AbortController();
  function judge(event: MouseEvent): void {
    const { clientX: x, clientY: y, detail: count, target } = event;
    if (count < 2 || x < left || x > right || y < top || y > bottom) return guarding.abort();
    const isSame = button.contains(target as Node) && readingOf(button) === reading;
    if (isSame && second === 'same') return event.type === 'click' ? guarding.abort() : undefined;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const type of ['mousedown', 'click'] as const)
    button.ownerDocument.addEventListener(type, judge, { capture: true, signal: guarding.signal });
}
