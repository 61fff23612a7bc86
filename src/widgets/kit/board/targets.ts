import type { ComponentChildren, RefObject } from 'preact';
import { ALL_DIGITS, digitsOf, isSingle, type DigitSet } from '../../../lib/digits/digit-set.ts';
import type { Entries } from '../../../lib/explain/entries.ts';
import { groupAt, isRun, type Coordinates, type Puzzle } from '../../../lib/puzzle/model.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import type { Spot } from '../page/channel.ts';
import { indexIn } from '../state/spotlight.ts';

/** A clue or a cell that the reader can choose. */
export interface Target {
  readonly spot: Spot;
  readonly label: string;
  /** Makes it a number to turn up and down, where null is a blank one. Otherwise it is a button. */
  readonly value?: number | null;
}

/** Lets the rest of a figure move the keyboard to a target. */
export interface Handles {
  readonly focus: (spot: Spot) => void;
  readonly elementAt: (spot: Spot) => SVGElement | undefined;
}

export interface Interaction {
  readonly targets: readonly Target[];
  readonly selected: Spot | null;
  /** Drawn above the targets. Unlike a board's layers, it can be pressed and is read out. */
  readonly over?: ComponentChildren;
  readonly handles?: RefObject<Handles>;
  /** Called on a click, a tap, Enter or Space. */
  readonly onPress: (spot: Spot) => void;
  readonly onFocus?: (spot: Spot) => void;
  readonly onPointerDown?: (spot: Spot, event: PointerEvent) => void;
  /** Returns whether it used the key. Arrows that it leaves alone move between targets. */
  readonly onKey?: (spot: Spot, event: KeyboardEvent) => boolean;
}

/** `entry` is null where a player has written no digit, so that a lone candidate is only a mark. */
export function describeContents(digits: DigitSet, entry?: number | null): string {
  if (digits === ALL_DIGITS) return 'empty';
  const listed = digitsOf(digits).join(' ');
  if (!isSingle(digits)) return `candidates ${listed || 'none'}`;
  return entry === null ? `pencil mark ${listed}` : listed;
}

export function cellTarget(
  puzzle: Puzzle,
  cell: number,
  digits: DigitSet,
  written?: Entries,
  marked?: readonly DigitSet[],
): Target {
  const { row, col } = puzzle.cells[cell];
  const hasEveryMark = digits === ALL_DIGITS && marked?.[cell];
  const contents = hasEveryMark ? 'candidates 1 to 9' : describeContents(digits, written?.[cell]);
  return { spot: `cell:${cell}`, label: `Row ${row}, column ${col}: ${contents}` };
}

export function clueTarget(puzzle: Puzzle, run: number): Target {
  return { spot: `group:${run}`, label: plainText(groupName(puzzle, run)) };
}

/** Any square of the grid, black or white. */
export function squareSpot({ cols }: Puzzle, { row, col }: Coordinates): Spot {
  return `square:${row * (cols + 1) + col}`;
}

export function positionOf(puzzle: Puzzle, spot: Spot): Coordinates {
  const square = indexIn(spot, 'square');
  if (square !== null)
    return { row: Math.floor(square / (puzzle.cols + 1)), col: square % (puzzle.cols + 1) };
  const cell = indexIn(spot, 'cell');
  if (cell !== null) return puzzle.cells[cell];
  const group = groupAt(puzzle, indexIn(spot, 'group') ?? 0);
  return isRun(group) ? group : puzzle.cells[group.cells[0]];
}

/** Left and right go through every target in reading order. Up and down stay in the column. */
export function neighbour(
  puzzle: Puzzle,
  targets: readonly Target[],
  from: Spot,
  key: string,
): Spot | undefined {
  const isVertical = key === 'ArrowUp' || key === 'ArrowDown';
  const { col } = positionOf(puzzle, from);
  const line = targets
    .map(({ spot }) => ({ spot, at: positionOf(puzzle, spot) }))
    .filter(({ at }) => !isVertical || at.col === col)
    .sort((a, b) => a.at.row - b.at.row || a.at.col - b.at.col);
  const step = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
  return line[line.findIndex(({ spot }) => spot === from) + step]?.spot;
}
