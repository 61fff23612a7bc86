import {
  afterStrikes,
  countStruck,
  startingCandidates,
  type Candidates,
} from '../../propagate/candidates.ts';
import { strikesOfRevision } from '../../propagate/revise.ts';
import type { Puzzle } from '../../puzzle/model.ts';

/** How many candidates the union rule strikes at each revision in turn. A contradiction is null, and last. */
export function strikesAlong(puzzle: Puzzle, order: readonly number[]): (number | null)[] {
  let candidates: Candidates = startingCandidates(puzzle);
  const counts: number[] = [];
  for (const group of order) {
    const strikes = strikesOfRevision(puzzle, candidates, group, 'union');
    if (!strikes) return [...counts, null];
    candidates = afterStrikes(candidates, strikes);
    counts.push(countStruck(strikes));
  }
  return counts;
}
