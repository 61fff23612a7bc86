import { ALL_DIGITS, type DigitSet } from '../../digits/digit-set.ts';
import { sheetOfEntries, type Entries } from '../../explain/entries.ts';
import { digitsOnOffer, stateOf } from '../../explain/group-state.ts';
import { groupsWithClues } from '../../play/position.ts';
import type { Puzzle } from '../../puzzle/model.ts';

/** What one clue lets a cell hold, going by the digits written in the group's other cells. */
interface Allowance {
  readonly group: number;
  readonly digits: DigitSet;
  /** How many of its sets hold those written digits. */
  readonly sets: number;
}

export interface Allowed {
  readonly byGroup: readonly Allowance[];
  readonly byAll: DigitSet;
}

export function allowedIn(puzzle: Puzzle, entries: Entries, cell: number): Allowed {
  const sheet = sheetOfEntries(puzzle, entries.with(cell, null));
  const byGroup = groupsWithClues(puzzle, cell).map((group) => {
    const state = stateOf(sheet, group);
    return { group, digits: digitsOnOffer(state), sets: state.remainingSets.length };
  });
  return { byGroup, byAll: byGroup.reduce((all, { digits }) => all & digits, ALL_DIGITS) };
}
