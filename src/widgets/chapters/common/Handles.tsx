import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useState } from 'preact/hooks';
import { ARROWS } from './pointing.ts';
import { sketchButton } from './sketch-button.ts';

/** A part of a drawing that can be pressed, placed by its middle. */
export interface Handle {
  readonly x: number;
  readonly y: number;
  /** Its outline, in the drawing's own units. */
  readonly path: string;
  readonly label: string;
  readonly onPress?: () => void;
  readonly onPoint?: (isPointed: boolean) => void;
}

/** A rectangle with round corners, by its middle. */
export function boxHandle(
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number = 0,
): Pick<Handle, 'x' | 'y' | 'path'> {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (dx: number, dy: number): string =>
    radius ? `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}` : '';
  return {
    x,
    y,
    path: `M${x - across / 2} ${y - height / 2}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`,
  };
}

/** The nearest handle that way, where a step to the side counts for more. */
function neighbour(
  handles: readonly Handle[],
  from: Handle,
  way: { x: number; y: number },
): number {
  const distances = handles.map(({ x, y }) => {
    const [along, aside] = [
      (x - from.x) * way.x + (y - from.y) * way.y,
      (x - from.x) * way.y - (y - from.y) * way.x,
    ];
    return along > 0.5 ? along + 2 * Math.abs(aside) : Infinity;
  });
  const least = Math.min(...distances);
  return least === Infinity ? -1 : distances.indexOf(least);
}

/** Clear handles over a `Sketch`. They are one tab stop, and arrow keys move among them. */
export function Handles({ handles }: { readonly handles: readonly Handle[] }): JSX.Element {
  const [visited, setVisited] = useState(0);
  const stop = visited < handles.length ? visited : 0;
  function move(event: TargetedKeyboardEvent<SVGGElement>): void {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    (
      event.currentTarget.children[neighbour(handles, handles[stop], way)] as
        SVGGElement | undefined
    )?.focus();
  }
  return (
    <g class="sketch-handles" onKeyDown={move}>
      {handles.map(({ path, label, onPress, onPoint }, index) => (
        <g
          key={index}
          {...(onPress && {
            ...sketchButton(label, onPress),
            tabindex: index === stop ? 0 : -1,
            onFocus() {
              setVisited(index);
              onPoint?.(true);
            },
            onBlur: () => onPoint?.(false),
          })}
          onPointerEnter={() => onPoint?.(true)}
          onPointerLeave={() => onPoint?.(false)}
        >
          <path class="reach" d={path} />
        </g>
      ))}
    </g>
  );
}
