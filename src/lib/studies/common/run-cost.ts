import { setsOfClue, type Clue } from '../../digits/clue.ts';
import { digitsOf, only, type DigitSet } from '../../digits/digit-set.ts';
import { factorial } from './encoding-by-arrangement.ts';

/** The options that one run needs on its own, before any crossing run multiplies its cell options. */
export function optionsForRun(clue: Clue): {
  sets: number;
  orders: number;
  arrangements: number;
  tiles: number;
} {
  const sets = setsOfClue(clue).length;
  const orders = factorial(clue.length);
  return {
    sets,
    orders,
    arrangements: sets * orders,
    tiles: sets * clue.length ** 2 + sets * (sets - 1),
  };
}

/** The first few orders of a set's digits, smallest first, each written as one word. */
export function firstOrders(set: DigitSet, most: number): string[] {
  if (set === 0) return [''];
  const found: string[] = [];
  for (const digit of digitsOf(set)) {
    if (found.length >= most) break;
    found.push(...firstOrders(set & ~only(digit), most - found.length).map((rest) => digit + rest));
  }
  return found;
}
