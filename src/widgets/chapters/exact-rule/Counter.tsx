import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { classes } from '../../kit/classes.ts';
import { prefersNoMotion, speed } from '../../kit/motion/preferences.ts';
import { translation, type GraphLayout, type Point } from './geometry.ts';
import './graph.css';

interface Props {
  readonly digit: number;
  readonly layout: GraphLayout;
  /** The cell that holds it, or -1. */
  readonly holder: number;
  /** How many digits set out before it, so that they follow one another along a chain. */
  readonly turn: number;
  /** Where the reader has it in hand. */
  readonly carriedTo?: Point;
}

const LEG = 500;
const GLIDE = 300;
const HEAD_START = 250;

/** A digit as a piece that moves. It changes hands along the lines: back to its home, then out. */
export function Counter({ digit, layout, holder, turn, carriedTo }: Props): JSX.Element {
  const atHome = translation(layout.homes[digit]);
  const place = translation(carriedTo ?? layout.sockets[holder] ?? layout.homes[digit]);
  const isCarried = carriedTo !== undefined;
  const piece = useRef<SVGGElement>(null);
  const last = useRef({ place, holder, isCarried });

  useLayoutEffect(() => {
    const [element, was] = [piece.current as SVGGElement, last.current];
    last.current = { place, holder, isCarried };
    if (was.place === place || prefersNoMotion()) return;
    const [running] = element.getAnimations();
    const from = running ? getComputedStyle(element).transform : was.place;
    running?.cancel();
    if (isCarried) return;
    const isPassed = was.holder !== holder && !was.isCarried;
    const stops = new Set(isPassed ? [from, atHome, place] : [from, place]);
    element.animate(
      [...stops].map((transform) => ({ transform, easing: 'ease-in-out' })),
      {
        duration: isPassed ? (LEG * (stops.size - 1)) / speed.value : GLIDE,
        delay: running || !isPassed ? 0 : (turn * HEAD_START) / speed.value,
        fill: 'backwards',
      },
    );
  }, [place, atHome, holder, isCarried, turn]);

  return (
    <g
      ref={piece}
      class={classes('run-counter', isCarried && 'carried')}
      style={{ transform: place }}
    >
      <circle r={isCarried ? 20 : 15} />
      <text>{digit}</text>
    </g>
  );
}
