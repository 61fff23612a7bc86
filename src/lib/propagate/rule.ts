import { DIGITS, digitsOf, isSingle, setOf, type DigitSet } from '../digits/digit-set.ts';
import type { Group } from '../puzzle/model.ts';
import { placedDigits, type Filter } from './filter.ts';

/** Revises one group: the digits that each of its cells keeps. An empty list means a contradiction. */
export type Rule = (cells: number[][], clue: number | null, kind: Group['kind']) => number[][];

/** What a rule returned, as sets. Throws, with the cause, unless it kept some of what it was given. */
export function keptBy(result: unknown, before: readonly DigitSet[]): DigitSet[] {
  if (!Array.isArray(result) || result.length !== before.length)
    throw new TypeError(
      `A rule must return a list of digits for each of the ${before.length} cells.`,
    );
  return before.map((had, cell) => {
    const digits: unknown = result[cell];
    if (digits === undefined || digits === null)
      throw new TypeError(
        `A rule must return a list for each cell, but it gave nothing for cells[${cell}]. Is a “return” missing?`,
      );
    if (!Array.isArray(digits) || ![...digits].every((digit) => DIGITS.includes(digit)))
      throw new TypeError(
        `A rule must return lists of the digits 1 to 9, but cells[${cell}] is not one.`,
      );
    const [added] = digitsOf(setOf(digits) & ~had);
    if (added)
      throw new RangeError(
        `A rule may only strike candidates, but it added ${added} to cells[${cell}].`,
      );
    return setOf(digits);
  });
}

/** However weak the rule, a full group that misses its clue is a contradiction. */
export function filterOf(rule: Rule): Filter {
  return (cells, length, sets, group) => {
    const before = [...cells.subarray(0, length)];
    const kept = keptBy(
      rule(before.map(digitsOf), group?.clue ?? null, group?.kind ?? 'sum'),
      before,
    );
    cells.set(kept);
    return kept.every(isSingle) ? sets.includes(placedDigits(cells, length)) : !kept.includes(0);
  };
}
