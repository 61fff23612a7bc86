/** Scrolls to an element. In a frame only this page moves: `scrollIntoView` would move its host too. */
export function reveal(
  element: Element | null | undefined,
  block: 'start' | 'center' | 'nearest',
): void {
  if (!element || parent === window) return element?.scrollIntoView({ block });
  const { top, bottom } = element.getBoundingClientRect();
  const below = bottom - innerHeight;
  const nearest = Math.min(top, Math.max(below, 0));
  scrollBy(0, { start: top, center: (top + below) / 2, nearest }[block]);
}
