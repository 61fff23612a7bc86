import { useRef, useState } from 'preact/hooks';
import { isSameClue, setsOfClue, type Clue } from '../../../lib/digits/clue.ts';

/** How far the mouse must go, in pixels, before it counts as pointing and not as being jogged. */
const DELIBERATE = 24;

/** Where the mouse is on the screen, and the clue under it. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly clue: Clue | null;
}

/**
 * The clue to show: the one under the mouse if it can be made, or else the chosen one. A link or
 * a key chooses wherever the mouse happens to lie, so a new choice holds until the mouse sets off.
 */
export function usePointing(chosen: Clue): [Clue, (pointer: Pointer | null) => void] {
  const [pointed, setPointed] = useState({ clue: null as Clue | null, since: chosen });
  const rest = useRef<Pointer | null>(null);
  // A click chooses what is pointed at already, and needs no holding.
  const isHeld = pointed.since !== chosen && !(pointed.clue && isSameClue(pointed.clue, chosen));

  function point(pointer: Pointer | null): void {
    const from = rest.current ?? pointer;
    const isJog =
      isHeld && pointer && from && Math.hypot(pointer.x - from.x, pointer.y - from.y) < DELIBERATE;
    rest.current = isJog ? from : pointer;
    if (!isJog) setPointed({ clue: pointer?.clue ?? null, since: chosen });
  }

  const clue = isHeld ? null : pointed.clue;
  return [clue && setsOfClue(clue).length > 0 ? clue : chosen, point];
}
