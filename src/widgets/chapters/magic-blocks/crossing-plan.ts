import { range, usableDigits, type Clue } from '../../../lib/digits/clue.ts';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import type { Direction } from '../../../lib/puzzle/model.ts';
import { SIDE } from '../../kit/board/geometry.ts';
import { clamp } from '../../kit/controls/number-input.ts';
import { middleOf, type Box, type Point } from '../common/table-sheets.ts';

/** A run that is still to be chosen is null. */
export type Crossing = Readonly<Record<Direction, Clue | null>>;

export interface RunPlan {
  readonly clue: Box;
  readonly cells: readonly Box[];
  /** The digits that it can use, at its end. */
  readonly tiles: readonly (Point & { readonly digit: number })[];
}

export interface CrossingPlan extends Readonly<Record<Direction, RunPlan>> {
  readonly shared: Box;
  /** All that is drawn. */
  readonly bounds: Box;
}

export const DIRECTIONS = ['across', 'down'] as const;

/** In tiles: the least and the most that a square measures, and the space before a run's digits. */
const [LEAST_SIDE, MOST_SIDE, GAP] = [1.45, 2, 0.3];

/** A transform that lets a square be drawn in a board's units. */
export function asSquare({ x, y, width }: Box): string {
  return `translate(${x} ${y}) scale(${width / SIDE})`;
}

interface Span {
  readonly start: number;
  readonly size: number;
}

/**
 * The clue and the cells of a run along its own line. The clue and the shared cell keep their size,
 * and a long run's other cells are squeezed.
 */
function spansOf(
  length: number,
  middle: number,
  room: number,
  side: number,
): { spans: Span[]; shared: Span; end: number } {
  const plain = Math.min(side, (room - 2 * side) / (length - 1));
  const sharedAt = length > 2 ? 2 : 1;
  let end = middle - side - ((length - 1) * plain) / 2;
  const spans = range(0, length).map((place) => {
    const span = { start: end, size: place === 0 || place === sharedAt ? side : plain };
    end += span.size;
    return span;
  });
  return { spans, shared: spans[sharedAt], end };
}

/** Fits two crossing runs and their digits into a box. `tile` is the pitch of the digits. */
export function planCrossing(crossing: Crossing, box: Box, tile: number): CrossingPlan {
  const [wide, long] = DIRECTIONS.map((direction) => crossing[direction]?.length ?? 2);
  const [acrossDigits, downDigits] = DIRECTIONS.map((direction) =>
    crossing[direction] ? digitsOf(usableDigits(crossing[direction])) : [],
  );
  const lines = Math.ceil(acrossDigits.length / Math.floor(box.width / tile / 3)) || 1;
  const perLine = Math.ceil(acrossDigits.length / lines);
  const [right, below] = [(perLine + GAP) * tile, (1 + GAP) * tile];
  const [roomX, roomY] = [box.width - right, box.height - below];
  const fitted = Math.min(roomX / (wide + 1), roomY / (long + 1));
  const side = clamp(fitted, LEAST_SIDE * tile, MOST_SIDE * tile);
  const xs = spansOf(wide, middleOf(box).x - right / 2, roomX, side);
  const ys = spansOf(long, middleOf(box).y - below / 2, roomY, side);
  const boxOf = (x: Span, y: Span): Box => ({
    x: x.start,
    y: y.start,
    width: x.size,
    height: y.size,
  });
  const shared = boxOf(xs.shared, ys.shared);
  const [acrossClue, ...acrossCells] = xs.spans.map((x) => boxOf(x, ys.shared));
  const [downClue, ...downCells] = ys.spans.map((y) => boxOf(xs.shared, y));
  const shelf = downDigits.length * tile;
  const shelfStart = clamp(middleOf(shared).x - shelf / 2, box.x, box.x + box.width - shelf);
  const [x, y] = [Math.min(acrossClue.x, shelfStart), downClue.y];
  const [east, south] = [
    Math.max(xs.end + right, shelfStart + shelf),
    ys.end + (shelf > 0 ? below : 0),
  ];
  return {
    shared,
    bounds: { x, y, width: east - x, height: south - y },
    across: {
      clue: acrossClue,
      cells: acrossCells,
      tiles: acrossDigits.map((digit, index) => ({
        digit,
        x: xs.end + (GAP + 0.5 + (index % perLine)) * tile,
        y: middleOf(shared).y + (Math.floor(index / perLine) - (lines - 1) / 2) * tile,
      })),
    },
    down: {
      clue: downClue,
      cells: downCells,
      tiles: downDigits.map((digit, index) => ({
        digit,
        x: shelfStart + (index + 0.5) * tile,
        y: ys.end + (GAP + 0.5) * tile,
      })),
    },
  };
}
