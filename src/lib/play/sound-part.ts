import type { Entries } from '../explain/entries.ts';
import type { Puzzle, Solution } from '../puzzle/model.ts';
import { checkPosition } from './check.ts';
import { blankPosition, isBlank, withEntry, type PlayerPosition } from './position.ts';

/** What reasoning must not start from. */
export type SetAside =
  | {
      readonly kind: 'mistakes';
      readonly entries: readonly number[];
      readonly marks: readonly number[];
    }
  /** All of the player's work, since it could not be shown to be right. */
  | { readonly kind: 'wrong-puzzle' | 'unfinished' };

/** As much of a position as some solution fits. */
export function soundPart(
  puzzle: Puzzle,
  position: PlayerPosition,
): { sound: PlayerPosition; setAside: SetAside | null } {
  const wrong = { 'wrong-entries': [] as number[], 'wrong-marks': [] as number[] };
  let sound = position;
  // Erasing a digit uncovers any marks beneath it, so what is left is checked again.
  while (!isBlank(puzzle, sound)) {
    const check = checkPosition(puzzle, sound);
    if (check.kind === 'right') break;
    if (!('cells' in check))
      return { sound: blankPosition(puzzle), setAside: { kind: check.kind } };
    if (check.cells.length === 0)
      return { sound: blankPosition(puzzle), setAside: { kind: 'unfinished' } };
    wrong[check.kind].push(...check.cells);
    for (const cell of check.cells) sound = withEntry(sound, cell, null);
  }
  const { 'wrong-entries': entries, 'wrong-marks': marks } = wrong;
  return { sound, setAside: sound === position ? null : { kind: 'mistakes', entries, marks } };
}

/** A solution that keeps those of the entries that are right, if the puzzle has one. */
export function solutionKeeping(puzzle: Puzzle, entries: Entries): Solution | undefined {
  const { sound } = soundPart(puzzle, { ...blankPosition(puzzle), entries });
  const check = checkPosition(puzzle, sound);
  return check.kind === 'right' ? check.solution : undefined;
}
