import { allClues, isMagic, usableDigits, type Clue } from '../../digits/clue.ts';
import { digitsOf, type DigitSet } from '../../digits/digit-set.ts';
import { MAX_SUM, sumRange } from '../../digits/sum-table.ts';
import { leftOutSet } from '../../digits/symmetry.ts';
import { clueName, describeClue, describeSharedCell } from '../../narration/words/clues.ts';
import { counted, digitList, strong } from '../../narration/words/numbers.ts';
import { capitalised, list, prompt, say, type Sentence } from '../../narration/words/sentence.ts';

export interface Filters {
  readonly shortest: 1 | 2;
  readonly length: number | null;
  /** As typed. */
  readonly sum: string;
  readonly holds: DigitSet;
  readonly lacks: DigitSet;
}

export const NO_FILTERS: Filters = { shortest: 2, length: null, sum: '', holds: 0, lacks: 0 };

export function magicBlocks({ shortest, length, sum, holds, lacks }: Filters): Clue[] {
  return allClues(shortest).filter(
    (clue) =>
      isMagic(clue) &&
      (length ?? clue.length) === clue.length &&
      (sum.trim() === '' || Number(sum) === clue.sum) &&
      (usableDigits(clue) & (holds | lacks)) === holds,
  );
}

/** The digits of a set that have an empty place beside them, one up or one down. */
export function movableDigits(set: DigitSet, way: 1 | -1): DigitSet {
  const empty = leftOutSet(set);
  return set & (way > 0 ? empty >> 1 : empty << 1);
}

/** What one open block is made of, or what two leave for the cell where they cross. Null if none is open. */
export function describeOpened(across: Clue | null, down: Clue | null): Sentence | null {
  if (across && down) return describeSharedCell(across, down);
  const block = across ?? down;
  if (!block) return null;
  const digits = digitsOf(usableDigits(block)).join(' + ');
  return say`${strong(clueName(block))} can only be ${digits}. ${prompt('Choose a second block to cross it.')}`;
}

function describeCount(count: number, { holds, lacks, length, sum }: Filters): Sentence {
  const conditions = [
    ...(length === null ? [] : [say`${counted(length, 'cell')}`]),
    ...(sum.trim() === '' ? [] : [say`a sum of ${Number(sum)}`]),
    ...(holds ? [digitList(holds)] : []),
    ...(lacks ? [say`no ${digitList(lacks, 'or')}`] : []),
  ];
  if (conditions.length === 0) return say`There are ${count} magic blocks.`;
  return say`${capitalised(counted(count, 'magic block has', 'magic blocks have'))} ${list(conditions)}.`;
}

export function describeResult(filters: Filters): Sentence {
  const { length: count } = magicBlocks(filters);
  if (count > 0) return describeCount(count, filters);
  if (filters.sum.trim() === '') return say`No magic block fits all of those.`;
  if (!/^\s*\d+\s*$/.test(filters.sum)) return say`The sum should be a whole number.`;

  const [sum, { least }] = [Number(filters.sum), sumRange(filters.shortest)];
  const clue = filters.length === null ? null : { sum, length: filters.length };
  if (clue && !isMagic(clue)) return describeClue(clue);
  if (sum < least || sum > MAX_SUM) {
    return say`${capitalised(`a run of ${counted(filters.shortest, 'cell')} or more`)} adds up to at least ${least} and at most ${MAX_SUM}.`;
  }
  return say`No magic block fits all of those.`;
}
