import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { range, type Clue } from '../../../lib/digits/clue.ts';
import { MAX_LENGTH, MAX_SUM, sumRange } from '../../../lib/digits/sum-table.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { classes } from '../../kit/classes.ts';
import { clamp } from '../../kit/controls/number-input.ts';
import { useHost } from '../../kit/state/host.ts';
import { reveal } from '../../kit/page/reveal.ts';
import { boxOf, centreOf, clueAt, TALL, WIDE, type Layout } from './layout.ts';
import type { Pointer } from './pointing.ts';
import './sum-table.css';

interface Props {
  readonly chosen: Clue;
  readonly onChoose: (clue: Clue) => void;
  /** Null when the mouse leaves. */
  readonly onPoint: (pointer: Pointer | null) => void;
  /** From 0, the plain table, to 1, with every row centred on its axis. */
  readonly slide?: number;
  readonly layers: (table: Layout) => ComponentChildren;
  /** The entry's drawing. */
  readonly children?: ComponentChildren;
}

const CHOSEN_RING = '.cell-ring:not(.partner)';

const ARROWS: Readonly<Record<string, [right: number, down: number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A move to another length lands on the nearest clue that can be made. */
function moved(table: Layout, from: Clue, [right, down]: [number, number]): Clue {
  const [bySum, byLength] = table.name === 'wide' ? [right, down] : [down, right];
  if (byLength === 0) return { ...from, sum: clamp(from.sum + bySum, 1, MAX_SUM) };
  const length = clamp(from.length + byLength, 2, MAX_LENGTH);
  const { least, most } = sumRange(length);
  return { length, sum: clamp(from.sum, least, most) };
}

export function CellRing({
  table,
  clue,
  slide,
  isPartner,
}: {
  readonly table: Layout;
  readonly clue: Clue;
  readonly slide?: number;
  readonly isPartner?: boolean;
}): JSX.Element {
  const box = boxOf(table, clue, slide);
  return (
    <g class={classes('cell-ring', isPartner && 'partner')}>
      <rect {...box} rx={3} />
      <rect {...box} rx={3} />
    </g>
  );
}

/** The tall table's column headings, for when its top is off the screen. */
function Headings(): JSX.Element {
  const { width, left, top } = TALL;
  return (
    <svg
      class="sum-headings"
      viewBox={`0 0 ${width} ${top}`}
      style={{ '--share': top / width }}
      aria-hidden="true"
    >
      <text class="title" x={(left + width) / 2} y={16}>
        Cells
      </text>
      {range(1, MAX_LENGTH).map((length) => (
        <text
          key={length}
          class={`label-${length}`}
          x={centreOf(TALL, { sum: 1, length }).x}
          y={top - 6}
        >
          {length}
        </text>
      ))}
    </svg>
  );
}

/** The drawn table under a live layer that can be pointed at, tapped, and walked with the arrows. */
export function Table({
  chosen,
  onChoose,
  onPoint,
  slide = 0,
  layers,
  children,
}: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const ownChoice = useRef<Clue | null>(null);
  // An anchor or a clicker chooses as a step for Undo, and on a phone that square may be far off
  // the screen. A choice that is only being restored is no step, and must not move the page.
  const { canUndo } = useHost().undo;
  useEffect(() => {
    if (canUndo && chosen !== ownChoice.current)
      reveal(root.current?.querySelector(`.tall ${CHOSEN_RING}`), 'center');
  }, [canUndo, chosen]);

  function choose(clue: Clue): void {
    ownChoice.current = clue;
    onChoose(clue);
  }

  function under(
    table: Layout,
    { currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>,
  ): Clue | null {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const clue = clueAt(
      table,
      ((clientX - left) * table.width) / width,
      ((clientY - top) * table.width) / width,
      slide,
    );
    return clue && clue.length >= Math.min(2, chosen.length) ? clue : null;
  }

  return (
    <div
      ref={root}
      class={classes('sum-table', chosen.length > 1 && 'no-singles')}
      style={{ '--slide': slide }}
    >
      <Headings />
      {children}
      {[WIDE, TALL].map((table) => (
        <svg
          key={table.name}
          class={`sum-layer ${table.name}`}
          viewBox={`0 0 ${table.width} ${table.height}`}
          role="slider"
          tabindex={0}
          aria-label="Clue. The arrow keys change its sum and its length."
          aria-valuenow={chosen.sum}
          aria-valuemin={1}
          aria-valuemax={MAX_SUM}
          aria-valuetext={clueName(chosen)}
          onClick={(event) => choose(under(table, event) ?? chosen)}
          onPointerMove={(event) =>
            event.pointerType === 'mouse' &&
            onPoint({ x: event.clientX, y: event.clientY, clue: under(table, event) })
          }
          onPointerLeave={() => onPoint(null)}
          onKeyDown={(event) => {
            const arrow = ARROWS[event.key];
            if (!arrow) return;
            event.preventDefault();
            choose(moved(table, chosen, arrow));
            const layer = event.currentTarget;
            requestAnimationFrame(() =>
              reveal(layer.querySelector(CHOSEN_RING), table === TALL ? 'center' : 'nearest'),
            );
          }}
        >
          {layers(table)}
        </svg>
      ))}
    </div>
  );
}
