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
