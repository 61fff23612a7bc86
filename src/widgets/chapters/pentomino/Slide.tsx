import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Placed } from '../../../lib/pentomino/placing.ts';
import type { Coordinates, Puzzle } from '../../../lib/puzzle/model.ts';
import { SIDE } from '../../kit/board/geometry.ts';
import { prefersNoMotion } from '../../kit/motion/preferences.ts';

const ARROWS: Readonly<Record<string, readonly [down: number, right: number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  readonly grid: Puzzle;
  readonly at: Placed;
  /** Whether the board is in use for something else. */
  readonly isFixed: boolean;
  readonly onMove: (corner: Coordinates) => void;
  /** The board. */
  readonly children: ComponentChildren;
}

/** Lets a board's one cage be dragged, moved by the arrow keys, or sent to a pressed cell. */
export function Slide({ grid, at, isFixed, onMove, children }: Props): JSX.Element {
  const { row, col, rows, cols, cage } = at;
  const root = useRef<HTMLDivElement>(null);
  const grip = useRef<Coordinates>();

  const last = useRef(at);
  useLayoutEffect(() => {
    const [x, y] = [(last.current.col - col) * SIDE, (last.current.row - row) * SIDE];
    last.current = at;
    if ((x || y) && !prefersNoMotion())
      for (const part of root.current?.querySelectorAll('[class^=cage]') ?? [])
        part.animate(
          { translate: [`${x}px ${y}px`, '0 0'] },
          { duration: 160, easing: 'ease-out' },
        );
  });

  /** Moves the cage so that `held`, a point of it in squares, is under the pointer. Returns the point that was. */
  function follow({ clientX, clientY }: MouseEvent, held?: Coordinates): Coordinates {
    const box = (root.current as HTMLElement).getBoundingClientRect();
    const down = ((clientY - box.y) / box.height) * (grid.rows + 1) - 1;
    const right = ((clientX - box.x) / box.width) * (grid.cols + 1) - 1;
    if (held) onMove({ row: Math.round(down - held.row), col: Math.round(right - held.col) });
    return { row: down - row, col: right - col };
  }

  return (
    <div
      ref={root}
      class="cage-slide"
      role="presentation"
      style={{ '--squares': grid.cols + 1 }}
      onClick={(event) => {
        const pressed = event.target as Element;
        if (!isFixed && pressed.closest('.board') && !pressed.closest('.targets, .mend-ghosts'))
          follow(event, { row: rows / 2, col: cols / 2 });
      }}
    >
      {children}
      {/* Browsers heed touch-action on HTML but not on the parts of a drawing. */}
      <button
        type="button"
        hidden={isFixed}
        tabIndex={0}
        aria-label={`Cage ${cage.name}, from row ${row + 1}, column ${col + 1}. Arrow keys slide it.`}
        style={{ '--row': row, '--col': col, '--down': rows, '--across': cols }}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          grip.current = follow(event);
        }}
        onPointerMove={(event) => follow(event, grip.current)}
        onLostPointerCapture={() => (grip.current = undefined)}
        onKeyDown={(event) => {
          const step = ARROWS[event.key];
          if (!step) return;
          event.preventDefault();
          onMove({ row: row + step[0], col: col + step[1] });
        }}
      />
    </div>
  );
}
