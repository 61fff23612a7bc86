import { range, setsOfClue, type Clue } from '../../digits/clue.ts';
import { DIGITS, digitsOf, setOf, total, type DigitSet } from '../../digits/digit-set.ts';
import { MAX_LENGTH, MAX_SUM } from '../../digits/sum-table.ts';
import type { Attempt } from '../exercise.ts';
import { listsIn } from '../wrong-kind.ts';

export interface SetFault {
  readonly kind: 'missing' | 'twice' | 'digit' | 'repeat' | 'length' | 'sum';
  readonly digits: readonly number[];
}

export interface Square {
  readonly clue: Clue;
  /** How many sets the reader listed. */
  readonly count: number;
  readonly fault: SetFault | null;
}

export interface SetsReport {
  /** Every square of the table, those of impossible clues too, shortest and smallest first. */
  readonly squares: readonly Square[];
}

const WANTED =
  'Return a list of sets, each a list of numbers, such as [[1, 4], [2, 3]], or [] if there are none.';

function flawOf(digits: readonly number[], { sum, length }: Clue): SetFault['kind'] | null {
  if (!digits.every((digit) => DIGITS.includes(digit))) return 'digit';
  if (new Set(digits).size < digits.length) return 'repeat';
  if (digits.length !== length) return 'length';
  return total(digits) === sum ? null : 'sum';
}

function faultIn(lists: readonly number[][], clue: Clue): SetFault | null {
  const seen = new Set<DigitSet>();
  for (const digits of lists) {
    const kind = flawOf(digits, clue) ?? (seen.has(setOf(digits)) ? 'twice' : null);
    if (kind) return { kind, digits: digits.slice(0, 2 * MAX_LENGTH) };
    seen.add(setOf(digits));
  }
  const missing = setsOfClue(clue).find((set) => !seen.has(set));
  return missing ? { kind: 'missing', digits: digitsOf(missing) } : null;
}

/** Listing every order, or sets with repeats, would take too long on the longest runs. */
const MOST_SETS_LISTED = 10_000;

/** Fills the table from the reader's function. It stops early if that lists far too much. */
export function checkSets(attempt: Attempt): SetsReport {
  const clues = range(1, MAX_LENGTH).flatMap((length) =>
    range(1, MAX_SUM).map((sum) => ({ sum, length })),
  );
  const squares: Square[] = [];
  let listed = 0;
  for (const clue of clues) {
    const lists = listsIn(attempt(clue.sum, clue.length), Number.isFinite, WANTED);
    squares.push({ clue, count: lists.length, fault: faultIn(lists, clue) });
    if ((listed += lists.length) > MOST_SETS_LISTED) break;
  }
  // The reader is shown what the last call logged.
  const first = squares.find(({ fault }) => fault);
  if (first) attempt(first.clue.sum, first.clue.length);
  return { squares };
}
