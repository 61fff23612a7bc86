import { countCandidates, type Candidates } from '../../propagate/candidates.ts';
import { propagate, type Status } from '../../propagate/propagate.ts';
import { STRENGTHS, type Strength } from '../../propagate/strength.ts';
import type { Puzzle } from '../../puzzle/model.ts';

/** Where one rule comes to rest, and what it adds to the rule before it. */
export interface Rung {
  readonly strength: Strength;
  readonly status: Status;
  readonly candidates: Candidates;
  /** What each cell has under the rule before, but not under this. A contradiction adds none. */
  readonly added: Candidates;
  readonly left: number;
}

/** The rules from weakest to strongest. */
export function ruleLadder(puzzle: Puzzle): Rung[] {
  const ends = STRENGTHS.map((strength) => propagate(puzzle, { strength }));
  return ends.map(({ status, candidates }, rung) => ({
    strength: STRENGTHS[rung],
    status,
    candidates,
    added: candidates.map((digits, cell) =>
      rung === 0 || status === 'contradiction' ? 0 : ends[rung - 1].candidates[cell] & ~digits,
    ),
    left: countCandidates(candidates),
  }));
}
