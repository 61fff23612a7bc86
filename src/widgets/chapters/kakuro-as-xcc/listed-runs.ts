import { range, setsOfClue } from '../../../lib/digits/clue.ts';
import type { DigitSet } from '../../../lib/digits/digit-set.ts';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import { axisSum } from '../../../lib/digits/symmetry.ts';
import { firstOrders, optionsForRun } from '../../../lib/studies/common/run-cost.ts';

export interface ListedRun extends ReturnType<typeof optionsForRun> {
  readonly length: number;
  readonly sum: number;
  /** Each set, with its orders if they are few enough to be written in their squares. */
  readonly rows: readonly { readonly set: DigitSet; readonly listed: readonly string[] }[];
}

const MOST_WRITTEN = 2;

/** The middle clue of each length. Listing them at build time keeps the code off the page. */
export function listedRuns(): ListedRun[] {
  return range(2, MAX_LENGTH).map((length) => {
    const clue = { length, sum: axisSum(length) };
    const counts = optionsForRun(clue);
    const listed = (set: DigitSet): string[] =>
      counts.orders > MOST_WRITTEN ? [] : firstOrders(set, MOST_WRITTEN);
    return {
      ...counts,
      ...clue,
      rows: setsOfClue(clue).map((set) => ({ set, listed: listed(set) })),
    };
  });
}
