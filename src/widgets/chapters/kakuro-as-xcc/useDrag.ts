import { useEffect, useRef, useState } from 'preact/hooks';
import type { Tile } from '../../../lib/encode/tiles.ts';
import type { Point } from './layout.ts';

export interface Drag extends Point {
  readonly tile: Tile;
}

/** In pixels. Anything less is a press. */
const LEAST_DRAG = 6;

/** The tile under the pointer, in its drawing's units, and the way to pick one up. */
export function useDrag(
  onDrop: (drag: Drag) => void,
): [Drag | undefined, (tile: Tile, event: PointerEvent) => void] {
  const [drag, setDrag] = useState<Drag>();
  const latest = useRef({ onDrop, listening: new AbortController() });
  latest.current.onDrop = onDrop;
  useEffect(() => () => latest.current.listening.abort(), []);

  function pickUp(tile: Tile, down: PointerEvent): void {
    const svg = (down.target as SVGElement).ownerSVGElement;
    if (!svg || down.button !== 0 || !down.isPrimary) return;
    latest.current.listening.abort();
    const listening = (latest.current.listening = new AbortController());
    const { signal } = listening;
    let now: Drag | undefined;

    function follow({ clientX, clientY, pointerId }: PointerEvent): void {
      if (pointerId !== down.pointerId) return;
      if (!now && Math.hypot(clientX - down.clientX, clientY - down.clientY) < LEAST_DRAG) return;
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
        svg?.getScreenCTM()?.inverse(),
      );
      setDrag((now = { tile, x, y }));
    }
    function end({ type, pointerId }: PointerEvent): void {
      if (pointerId !== down.pointerId) return;
      listening.abort();
      setDrag(undefined);
      if (!now || type !== 'pointerup') return;
      // The click that ends a drag is not a press.
      addEventListener('click', (click) => click.stopPropagation(), {
        capture: true,
        signal: AbortSignal.timeout(0),
      });
      latest.current.onDrop(now);
    }
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', end, { signal });
    addEventListener('pointercancel', end, { signal });
  }
  return [drag, pickUp];
}
