import type { Clue } from '../../digits/clue.ts';
import { optionsForRun } from '../common/run-cost.ts';

export type RevisionCosts = Readonly<
  Record<'sets' | 'arrangements' | 'union' | 'combinations' | 'matching' | 'listing', number>
>;

/** A clue of this length with as many sets as any. */
export function loosestClue(length: number): Clue {
  return { sum: 5 * length, length };
}

/**
 * The turns of each method's inner loops in revising a run with every candidate still in it,
 * before any short cut. Matching has two loops over the cells, and two over pairs of them.
 */
export function revisionCosts(clue: Clue): RevisionCosts {
  const { sets, arrangements } = optionsForRun(clue);
  const cells = clue.length;
  return {
    sets,
    arrangements,
    union: sets,
    combinations: sets * cells,
    matching: sets * 2 * (cells + cells ** 2),
    listing: arrangements * cells,
  };
}
