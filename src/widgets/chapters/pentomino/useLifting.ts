import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { FLIGHT, ontoBoard } from './flight.ts';

function fly(root: Element, name: string, isLifted: boolean): Animation[] {
  const piece = root.querySelector<SVGGElement>(`[data-racked="${name}"]`);
  const onBoard = piece && ontoBoard(piece);
  if (!onBoard) return [];
  const poses = { transform: [onBoard, 'none'], visibility: ['visible', 'visible'] };
  // The board has its piece back already, and must not show it until it lands.
  const waiting = [...root.querySelectorAll(`[data-cage="${name}"]`)];
  return [
    piece.animate(poses, { ...FLIGHT, direction: isLifted ? 'normal' : 'reverse' }),
    ...waiting.map((part) => part.animate({ opacity: [0, 0] }, FLIGHT)),
  ];
}

/** Flies each cage that comes or goes between the board and the rack. It also gives a cage just put back. */
export function useLifting(
  { cages }: Puzzle,
  off: readonly number[],
): [root: RefObject<HTMLDivElement>, returned: number | undefined] {
  const root = useRef<HTMLDivElement>(null);
  const last = useRef(off);
  const [returned, setReturned] = useState<number>();
  useLayoutEffect(() => {
    const was = last.current;
    const moved = [...cages.keys()].filter((cage) => was.includes(cage) !== off.includes(cage));
    last.current = off;
    if (moved.length === 0) return undefined;
    setReturned(moved.length === 1 && off.length < was.length ? moved[0] : undefined);
    const flights = moved.flatMap((cage) =>
      root.current ? fly(root.current, cages[cage].name, off.includes(cage)) : [],
    );
    return () => flights.forEach((flight) => flight.cancel());
  }, [cages, off]);
  return [root, returned];
}
