import { afterStrikes, startingCandidates, type Candidates } from '../../propagate/candidates.ts';
import { strikesOfRevision } from '../../propagate/revise.ts';
import type { Puzzle } from '../../puzzle/model.ts';

/** What is left when each clue has struck the digits that none of its sets has a use for. */
export function candidatesFromCluesAlone(puzzle: Puzzle): Candidates {
  const start = startingCandidates(puzzle);
  return afterStrikes(
    start,
    puzzle.runs.flatMap((_, run) => strikesOfRevision(puzzle, start, run, 'union') ?? []),
  );
}
