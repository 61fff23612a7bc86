import { setsOfClue, type Clue } from '../../digits/clue.ts';
import { DIGITS, digitsOf, has, only, setOf, type DigitSet } from '../../digits/digit-set.ts';
import { setsOfLength } from '../../digits/sum-table.ts';
import {
  countCandidates,
  startingCandidates,
  type Candidates,
} from '../../propagate/candidates.ts';
import { exactFilter } from '../../propagate/exact.ts';
import type { Puzzle } from '../../puzzle/model.ts';

/** For each way of reading a clue, a filling that starts with some digit, if there is one. */
export type Supports = Readonly<Record<'sum' | 'different' | 'both', readonly number[] | null>>;

export function supportsOf(clue: Clue, digit: number): Supports {
  const set = setsOfClue(clue).find((each) => has(each, digit));
  if (set !== undefined) {
    const both = [digit, ...digitsOf(set & ~only(digit))];
    return { sum: both, different: both, both };
  }
  const others = clue.length - 1;
  const shares = Array.from({ length: others }, (_, i) =>
    Math.floor((clue.sum - digit + i) / others),
  );
  return {
    sum: shares.every((share) => DIGITS.includes(share)) ? [digit, ...shares] : null,
    different: [digit, ...DIGITS.filter((each) => each !== digit).slice(0, others)],
    both: null,
  };
}

/** Every total that the cells can make, if digits may repeat. */
function totalsOf(domains: Candidates): number[] {
  return domains.reduce(
    (totals, domain) => [
      ...new Set(digitsOf(domain).flatMap((digit) => totals.map((sum) => sum + digit))),
    ],
    [0],
  );
}

function keptBySum(domains: Candidates, sum: number): DigitSet[] {
  return domains.map((domain, cell) => {
    const totals = totalsOf(domains.filter((_, other) => other !== cell));
    return setOf(digitsOf(domain).filter((digit) => totals.includes(sum - digit)));
  });
}

/**
 * The fixpoint when each run is two constraints, a sum and an all-different, and each is made
 * arc consistent by itself. Cages are ignored.
 */
export function propagateApart(puzzle: Puzzle): {
  candidates: Candidates;
  failedGroup: number | null;
} {
  const candidates = startingCandidates(puzzle);
  for (let before = Infinity; countCandidates(candidates) < before;) {
    before = countCandidates(candidates);
    for (const [group, { cells, clue }] of puzzle.runs.entries()) {
      const domains = cells.map((cell) => candidates[cell]);
      const kept = Uint16Array.from(clue === null ? domains : keptBySum(domains, clue));
      if (kept.includes(0) || !exactFilter(kept, kept.length, setsOfLength(kept.length)))
        return { candidates, failedGroup: group };
      cells.forEach((cell, i) => (candidates[cell] = kept[i]));
    }
  }
  return { candidates, failedGroup: null };
}
