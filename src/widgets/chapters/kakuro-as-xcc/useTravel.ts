import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersNoMotion, speed } from '../../kit/motion/preferences.ts';
import { useMove } from '../../kit/motion/useTransition.ts';
import type { Pose } from './layout.ts';
import type { Piece } from './pieces.ts';

const [PRESS_TIME, DROP_TIME] = [1100, 450];
const EASE = 'cubic-bezier(0.4, 0, 0.2, 1)';
const SPRING = 'cubic-bezier(0.3, 1.35, 0.5, 1)';

function keyframe({ x, y, scale, tilt = 0 }: Pose): Keyframe {
  return { transform: `translate(${x}px, ${y}px) rotate(${tilt}deg) scale(${scale})` };
}

/** Half way, a tile is lifted off the table and tilted, as if by a hand. */
function lifted(from: Pose, to: Pose): Pose {
  const scale = Math.max(from.scale, to.scale) * 1.2;
  return {
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2 - 12 * scale,
    scale,
    tilt: to.x < from.x ? -10 : 10,
  };
}

/** Where an element is drawn at this instant, even in mid-flight. */
function poseNow(element: Element): Pose {
  const { a, b, e, f } = new DOMMatrix(getComputedStyle(element).transform);
  return { x: e, y: f, scale: Math.hypot(a, b), tilt: (Math.atan2(b, a) * 180) / Math.PI };
}

/** Moves each tile from where it was to where it is. Then flags and trails, marked `data-follows`, appear. */
export function useTravel(pieces: readonly Piece[]): RefObject<SVGSVGElement> {
  const root = useRef<SVGSVGElement>(null);
  const move = useMove();
  const last = useRef({ pieces, move, seen: new Set<Element>(), isNew: true });
  const flights = useRef(new Map<string, Animation>());

  useLayoutEffect(() => {
    const before = last.current;
    const followers = [...(root.current?.querySelectorAll('[data-follows]') ?? [])];
    last.current = { pieces, move, seen: new Set(followers), isNew: false };
    const step = move === before.move ? undefined : move;
    if (before.isNew || step?.way === 0 || prefersNoMotion()) {
      for (const flight of flights.current.values()) flight.cancel();
      return;
    }

    const was = new Map(before.pieces.map((piece) => [piece.item, piece]));
    const moved = pieces.filter(({ item, place, bounce }) => {
      const old = was.get(item);
      return place !== (old?.place ?? 'shelf') || (bounce && old && !old.bounce);
    });
    const isDrop = before.pieces.some(({ place }) => place === 'dragged');
    const duration = step?.duration ?? (isDrop ? DROP_TIME : PRESS_TIME) / speed.value;
    const turns = [...new Set(moved.map(({ item, turn }) => turn ?? was.get(item)?.turn))];

    for (const { item, place, pose, home, bounce, turn } of moved) {
      const element = root.current?.querySelector(`[data-item="${item}"]`);
      const [old, flight] = [was.get(item), flights.current.get(item)];
      const resting = !old || old.place === 'shelf' ? home : old.pose;
      const from = element && flight?.playState === 'running' ? poseNow(element) : resting;
      flight?.cancel();
      if (!element || !from || place === 'dragged') continue;
      const isLoose = old?.place === 'dragged';
      const poses = isLoose ? [from, pose] : [from, bounce ?? lifted(from, pose), pose];
      const delay = (turns.indexOf(turn ?? old?.turn) / turns.length) * duration;
      const easing = isLoose && place === 'shelf' ? SPRING : EASE;
      flights.current.set(
        item,
        element.animate(poses.map(keyframe), {
          duration: duration * 0.85,
          delay,
          easing,
          fill: 'backwards',
        }),
      );
    }
    if (moved.length === 0) return;
    for (const element of followers.filter((each) => !before.seen.has(each)))
      element.animate([{ opacity: 0 }, { opacity: 0, offset: 0.15 }, { opacity: 1, offset: 0.5 }], {
        duration,
      });
  });
  return root;
}
