import { allClues, isMagic, isSameClue, usableDigits, type Clue } from '../../digits/clue.ts';
import type { DigitSet } from '../../digits/digit-set.ts';
import { MAX_SUM, sumRange } from '../../digits/sum-table.ts';
import { axisSum, dualClue } from '../../digits/symmetry.ts';
import { describeClue } from '../../narration/words/clues.ts';
import { counted } from '../../narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../narration/words/sentence.ts';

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

/** Each block with its dual, the lower first, by length. A block that is its own dual stands alone. */
export function pairUp(blocks: readonly Clue[]): Map<number, Clue[][]> {
  const byLength = new Map<number, Clue[][]>();
  for (const low of allClues(1).filter(({ sum, length }) => sum <= axisSum(length))) {
    const pair = isSameClue(low, dualClue(low)) ? [low] : [low, dualClue(low)];
    if (blocks.some((block) => pair.some((clue) => isSameClue(clue, block)))) {
      byLength.set(low.length, [...(byLength.get(low.length) ?? []), pair]);
    }
  }
  return byLength;
}

export function describeResult(filters: Filters): Sentence {
  const { length: count } = magicBlocks(filters);
  if (count > 0) return say`${count} magic ${count === 1 ? 'block' : 'blocks'}.`;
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
