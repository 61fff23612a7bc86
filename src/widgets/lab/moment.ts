import { writeText } from '../../lib/formats/write-text.ts';
import type { Puzzle } from '../../lib/puzzle/model.ts';
import type { Codec } from '../kit/documents/saved-document.ts';
import { PUZZLES } from '../kit/saved/storage.ts';
import { isSameSheet, sheetWith, type MarkedPuzzle, type Work } from '../kit/saved/work.ts';
import type { Part } from '../kit/state/undo.ts';
import type { EditCursor } from './edit/tool.ts';

/** The open work at one point in its history, with the reader's place in Edit and in Play. */
export interface Moment extends Omit<Work, 'sheet'> {
  readonly puzzle: Puzzle;
  readonly cursor?: EditCursor;
  /** The player's digits and marks, on the puzzle as it was when they last changed. */
  readonly played: MarkedPuzzle;
  readonly selected: number;
}

/** Each mode undoes only what it does, since the other's changes cannot be seen for what they are. */
export const EDITING: Part<Moment> = ['puzzle', 'cursor'];
export const PLAYING: Part<Moment> = ['played', 'selected'];

export function sheetOf({ puzzle, played }: Pick<Moment, 'puzzle' | 'played'>): MarkedPuzzle {
  return played.puzzle === puzzle ? played : sheetWith(played, puzzle);
}

export function workOf(moment: Moment, sheet: MarkedPuzzle = sheetOf(moment)): Work {
  const { title, source, shared } = moment;
  return { title, source, shared, sheet };
}

/** What has not changed since `earlier` stays the very same object, so that it is no step for Undo. */
export function momentOf({ sheet, ...naming }: Work, earlier?: Moment): Moment {
  const fresh = { ...naming, puzzle: sheet.puzzle, played: sheet, selected: 0 };
  if (!earlier) return fresh;
  const isSamePuzzle = writeText(sheet.puzzle) === writeText(earlier.puzzle);
  const { puzzle, cursor, selected }: Moment = isSamePuzzle ? earlier : fresh;
  const isSamePlay = isSameSheet(sheet, sheetOf({ puzzle, played: earlier.played }));
  const played = isSamePlay ? earlier.played : { ...sheet, puzzle };
  return { ...naming, puzzle, cursor, played, selected };
}

export function changed(moment: Moment, changes: Partial<Moment>): Moment {
  const source = moment.source ?? (changes.puzzle && writeText(moment.puzzle));
  return { ...moment, source, ...changes };
}

export const MOMENT_CODEC: Codec<Moment> = {
  encode: (moment) => PUZZLES.format.write(workOf(moment)),
  decode: (record, now) => momentOf(PUZZLES.format.read(record), now),
};
