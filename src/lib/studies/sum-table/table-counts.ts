import { allClues, range, setsOfClue, type Clue } from '../../digits/clue.ts';
import { ALL_DIGITS, sizeOf, type DigitSet } from '../../digits/digit-set.ts';

/** The three ways in which the table's clues get counted, as the sets that each admits. */
export const CONVENTIONS = {
  '2 to 9 cells': range(1, ALL_DIGITS).filter((set) => sizeOf(set) > 1),
  '1 to 9 cells': range(1, ALL_DIGITS),
  'From number 3': range(3, ALL_DIGITS),
} satisfies Record<string, DigitSet[]>;

export type Convention = keyof typeof CONVENTIONS;

export const MOST_SETS: number = Math.max(...allClues().map((clue) => setsOfClue(clue).length));

/** The peaks of the table. */
export function richestClues(): Clue[] {
  return allClues().filter((clue) => setsOfClue(clue).length === MOST_SETS);
}
