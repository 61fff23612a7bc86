import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersNoMotion, speed } from '../../kit/motion/preferences.ts';
import { columnX, DIGIT_Y, SOCKET_Y } from './geometry.ts';
import './graph.css';

interface Props {
  readonly digit: number;
  /** The column of its own digit. */
  readonly home: number;
  /** The cell that holds it, or -1. */
  readonly holder: number;
  /** How many digits set out before it, so that they follow one another along a chain. */
  readonly turn: number;
}

const TRIP = 1000;
const HEAD_START = 250;

/** A digit as a piece that moves. It changes hands along the lines: down to its home, then up. */
export function Counter({ digit, home, holder, turn }: Props): JSX.Element {
  const atHome = `translate(${columnX(home)}px, ${DIGIT_Y}px)`;
  const place = holder < 0 ? atHome : `translate(${columnX(holder)}px, ${SOCKET_Y}px)`;
  const piece = useRef<SVGGElement>(null);
  const last = useRef(place);

  useLayoutEffect(() => {
    const [element, was] = [piece.current as SVGGElement, last.current];
    last.current = place;
    if (was === place || prefersNoMotion()) return;
    const [running] = element.getAnimations();
    const stops = new Set([running ? getComputedStyle(element).transform : was, atHome, place]);
    running?.cancel();
    element.animate(
      [...stops].map((transform) => ({ transform, easing: 'ease-in-out' })),
      {
        duration: (TRIP * (stops.size - 1)) / 2 / speed.value,
        delay: running ? 0 : (turn * HEAD_START) / speed.value,
        fill: 'backwards',
      },
    );
  }, [place, atHome, turn]);

  return (
    <g ref={piece} class="run-counter" style={{ transform: place }}>
      <circle r={14} />
      <text>{digit}</text>
    </g>
  );
}
