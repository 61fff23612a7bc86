import type { SVGAttributes, TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Point } from './geometry.ts';

export interface Carrying {
  /** The digit in the reader's hand. */
  readonly carried: (Point & { readonly digit: number }) | null;
  /** For anything that a digit can be picked up by. */
  readonly handleOf: (digit: number) => SVGAttributes<SVGGElement>;
}

type Pointing = TargetedPointerEvent<SVGGElement>;

/** In pixels. A shorter move is a press. */
const SLACK = 6;

function pointOf({ currentTarget, clientX, clientY }: Pointing): Point {
  const toDrawing = currentTarget.ownerSVGElement?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
  return { x, y };
}

/** Lets the reader drag a digit about a drawing. */
export function useCarry(onDrop: (digit: number, at: Point) => void): Carrying {
  const [carried, setCarried] = useState<Carrying['carried']>(null);
  const grip = useRef<(Point & { hasMoved: boolean }) | null>(null);
  return {
    carried,
    handleOf: (digit) => ({
      onPointerDown({ currentTarget, pointerId, clientX, clientY, button }) {
        if (button !== 0) return;
        currentTarget.setPointerCapture(pointerId);
        grip.current = { x: clientX, y: clientY, hasMoved: false };
      },
      // Few browsers heed `touch-action` on a part of a drawing, and the page would scroll.
      onTouchMove: (event) => event.preventDefault(),
      onPointerMove(event) {
        const from = grip.current;
        if (!from || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
        from.hasMoved ||= Math.hypot(event.clientX - from.x, event.clientY - from.y) > SLACK;
        if (from.hasMoved) setCarried({ digit, ...pointOf(event) });
      },
      onPointerUp(event) {
        setCarried(null);
        if (grip.current?.hasMoved) onDrop(digit, pointOf(event));
        // The click that ends a drag comes first, and must not count as a press.
        setTimeout(() => (grip.current = null));
      },
      onPointerCancel() {
        setCarried(null);
        grip.current = null;
      },
      onClickCapture(event) {
        if (grip.current?.hasMoved) event.stopImmediatePropagation();
      },
    }),
  };
}
