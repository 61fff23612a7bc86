import { prefersNoMotion } from '../../kit/motion/preferences.ts';

export const FLIGHT: KeyframeAnimationOptions = {
  duration: 380,
  easing: 'cubic-bezier(0.4, 0, 0.2, 1)',
};

/**
 * For a part that is drawn elsewhere in the board's own units, the transform that lays it back on the
 * board. Undefined if nothing should move.
 */
export function ontoBoard(part: SVGGElement): string | undefined {
  const board = part.closest('.frame-picture')?.querySelector<SVGSVGElement>('.board');
  if (!board || prefersNoMotion() || part.ownerSVGElement?.getBoundingClientRect().width === 0)
    return undefined;
  const [here, there] = [(part.parentNode as SVGGElement).getScreenCTM(), board.getScreenCTM()];
  if (!here || !there) return undefined;
  const { a, b, c, d, e, f } = here.inverse().multiply(there);
  return `matrix(${[a, b, c, d, e, f].join()})`;
}
