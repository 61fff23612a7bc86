import { range, setsOfClue } from '../../../lib/digits/clue.ts';
import type { DigitSet } from '../../../lib/digits/digit-set.ts';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import { axisSum } from '../../../lib/digits/symmetry.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { firstOrders, optionsForRun } from '../../../lib/studies/common/run-cost.ts';

export interface ListedRun extends ReturnType<typeof optionsForRun> {
  readonly length: number;
  readonly name: string;
  /** Each set, with as many of its orders as there could be room for. */
  readonly rows: readonly { readonly set: DigitSet; readonly listed: readonly string[] }[];
}

/** About as many characters as the widest figure can show. */
const ROOM = 1500;

/** The middle clue of each length. Listing them at build time keeps the code off the page. */
export function listedRuns(): ListedRun[] {
  return range(2, MAX_LENGTH).map((length) => {
    const clue = { length, sum: axisSum(length) };
    const sets = setsOfClue(clue);
    const most = Math.ceil(ROOM / sets.length / (length + 1));
    return {
      ...optionsForRun(clue),
      length,
      name: clueName(clue),
      rows: sets.map((set) => ({ set, listed: firstOrders(set, most) })),
    };
  });
}
