import type { Move } from './move.ts';

/** A part of a transition, from 0 at the earlier frame to 1 at the later. */
export type Span = readonly [start: number, end: number];

const EASE = 'cubic-bezier(0.4, 0, 0.2, 1)';

/** Keyframes that hold one pose, change to another during the span, and hold that. */
export function during([start, end]: Span, from: Keyframe, to: Keyframe): Keyframe[] {
  return [
    { ...from, offset: 0 },
    { ...from, offset: start, easing: EASE },
    { ...to, offset: end },
    { ...to, offset: 1 },
  ];
}

/** Keyframes are written from the earlier frame to the later. A step back plays them in reverse. */
export function animate(element: Element, keyframes: Keyframe[], move: Move): Animation {
  const direction = move.way < 0 ? 'reverse' : 'normal';
  return element.animate(keyframes, { duration: move.duration, direction, fill: 'backwards' });
}

/** Keeps an element out of sight while a ghost stands in for it. */
export function hide(element: Element, move: Move): Animation {
  return animate(element, [{ opacity: 0 }, { opacity: 0 }], move);
}

/** Animates an element that belongs to neither frame, and removes it afterwards. */
export function animateGhost(ghost: Element, keyframes: Keyframe[], move: Move): Animation {
  const animation = animate(ghost, keyframes, move);
  const remove = (): void => ghost.remove();
  animation.finished.then(remove, remove);
  return animation;
}

export interface ElementBox {
  readonly element: HTMLElement;
  /** From the corner of the root, so that scrolling does not count as moving. */
  readonly box: DOMRect;
}

export function boxWithin(root: Element, element: Element): DOMRect {
  const [corner, box] = [root.getBoundingClientRect(), element.getBoundingClientRect()];
  // A slide may be scaled to fit the screen.
  const scale = root instanceof HTMLElement ? corner.width / root.offsetWidth || 1 : 1;
  return new DOMRect(
    (box.x - corner.x) / scale,
    (box.y - corner.y) / scale,
    box.width / scale,
    box.height / scale,
  );
}

/** Where each element with a `data-key` is now, even in mid-flight. */
export function placesIn(root: Element): Map<string, ElementBox> {
  return new Map(
    [...root.querySelectorAll<HTMLElement>('[data-key]')].map((element) => [
      element.dataset.key as string,
      { element, box: boxWithin(root, element) },
    ]),
  );
}

/** The transform that puts the middle of one box on the middle of another. */
export function shift(from: DOMRect, to: DOMRect): string {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px, ${y}px)`;
}

/** Moves an element from where it was to where it is. */
export function glide(
  { element, box }: ElementBox,
  was: DOMRect,
  span: Span,
  move: Move,
): Animation {
  const poses = [{ transform: shift(box, was) }, { transform: 'none' }];
  const [earlier, later] = move.way < 0 ? poses.toReversed() : poses;
  return animate(element, during(span, earlier, later), move);
}
