import { clueOfSet, type Clue } from './clue.ts';
import { ALL_DIGITS, type DigitSet } from './digit-set.ts';

export function dualDigit(digit: number): number {
  return 10 - digit;
}

/** The clue whose sets are this one's with every digit d turned into 10 − d. */
export function dualClue({ sum, length }: Clue): Clue {
  return { sum: 10 * length - sum, length };
}

/** The sum that is its own dual. */
export function axisSum(length: number): number {
  return 5 * length;
}

export function leftOutSet(set: DigitSet): DigitSet {
  return ALL_DIGITS & ~set;
}

/** The clue whose sets are the digits that this one's sets leave out. */
export function leftOutClue({ sum, length }: Clue): Clue {
  const whole = clueOfSet(ALL_DIGITS);
  return { sum: whole.sum - sum, length: whole.length - length };
}
