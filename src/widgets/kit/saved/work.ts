import { ALL_DIGITS } from '../../../lib/digits/digit-set.ts';
import { readStored } from '../../../lib/formats/stored.ts';
import { writeText } from '../../../lib/formats/write-text.ts';
import { blankPosition, type PlayerPosition } from '../../../lib/play/position.ts';
import { earlierCells } from '../../../lib/puzzle/edit.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { checkShowable } from '../board/too-large.ts';

const VERSION = 1;
export const LONGEST_TITLE = 80;

/** A puzzle and the player's marks on it. */
export interface MarkedPuzzle {
  readonly puzzle: Puzzle;
  readonly position: PlayerPosition;
}

export interface Work {
  readonly title: string;
  readonly sheet: MarkedPuzzle;
  /** The puzzle as it was first opened, in the text format. Absent until the puzzle is edited. */
  readonly source?: string;
  /** The position that it began with, if a link brought one. It tells this work from the reader's own. */
  readonly shared?: string;
}

/** A position as it is stored, and as it goes into a link. */
export function numbersOf({ entries, marks }: PlayerPosition): Pick<Saved, 'entries' | 'marks'> {
  return { entries: entries.map((digit) => digit ?? 0), marks };
}

export function newWork(title: string, puzzle: Puzzle, position?: PlayerPosition): Work {
  return {
    title: title.slice(0, LONGEST_TITLE),
    sheet: { puzzle, position: position ?? blankPosition(puzzle) },
    shared: position && JSON.stringify(numbersOf(position)),
  };
}

export function isSameSheet(one: MarkedPuzzle, other: MarkedPuzzle): boolean {
  const spelled = ({ puzzle, position }: MarkedPuzzle): string =>
    JSON.stringify([writeText(puzzle), position.entries, position.marks]);
  return spelled(one) === spelled(other);
}

/** The player's digits and marks stay in their squares when the puzzle is edited. */
export function sheetWith(
  { puzzle: before, position: { entries, marks } }: MarkedPuzzle,
  puzzle: Puzzle,
): MarkedPuzzle {
  const earlier = earlierCells(before, puzzle).map((cell) =>
    cell !== undefined && before.cells[cell].given === null ? cell : -1,
  );
  return {
    puzzle,
    position: {
      entries: puzzle.cells.map(({ given }, cell) => given ?? entries[earlier[cell]] ?? null),
      marks: earlier.map((cell) => marks[cell] ?? 0),
    },
  };
}

/** Work as it is stored. */
export interface Saved {
  readonly version: number;
  readonly title: string;
  /** In the text format. */
  readonly puzzle: string;
  readonly source?: string;
  readonly shared?: string;
  /** For each cell, a digit or 0. */
  readonly entries: readonly number[];
  readonly marks: readonly number[];
  readonly savedAt: number;
}

export function savedFrom({ title, source, shared, sheet: { puzzle, position } }: Work): Saved {
  return {
    version: VERSION,
    title,
    puzzle: writeText(puzzle),
    source,
    shared,
    ...numbersOf(position),
    savedAt: Date.now(),
  };
}

/** Throws, with the cause, unless the record can be opened whole. */
export function workFrom(saved: Saved): Work {
  if (saved.version !== VERSION)
    throw new Error(`It is in format ${saved.version}, and this release reads format ${VERSION}.`);
  if (typeof saved.puzzle !== 'string') throw new Error('It holds no puzzle.');
  const puzzle = readStored(saved.puzzle);
  checkShowable(puzzle);
  const fits = (numbers: readonly number[], most: number): boolean =>
    Array.isArray(numbers) &&
    numbers.length === puzzle.cells.length &&
    numbers.every((number) => Number.isInteger(number) && number >= 0 && number <= most);
  if (!fits(saved.entries, 9) || !fits(saved.marks, ALL_DIGITS))
    throw new Error('Its digits do not fit its grid.');
  return {
    title: String(saved.title),
    source: typeof saved.source === 'string' ? saved.source : undefined,
    shared: typeof saved.shared === 'string' ? saved.shared : undefined,
    sheet: {
      puzzle,
      position: { entries: saved.entries.map((digit) => digit || null), marks: saved.marks },
    },
  };
}
