import { DIGITS } from '../../digits/digit-set.ts';
import { listsIn, wrongKind } from '../wrong-kind.ts';

/** What a reader's rule returned. Throws, naming what it is, unless it is digits for each cell. */
export function readRevision(result: unknown, cellCount: number): number[][] {
  const wanted = `A rule must return a list of digits for each of the ${cellCount} cells.`;
  const lists = listsIn(result, (digit) => DIGITS.includes(digit as number), wanted);
  if (lists.length !== cellCount) throw wrongKind(wanted, lists);
  return lists;
}
