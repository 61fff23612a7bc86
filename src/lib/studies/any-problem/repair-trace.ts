import { MinConflicts } from '../../csp/min-conflicts.ts';
import { networkOf } from '../../csp/network.ts';
import { startingDomains, type ConstraintProblem, type Value } from '../../csp/problem.ts';
import { seededRandom } from '../../design/random.ts';

export interface RepairStep {
  /** These three are as they stand afterwards. */
  readonly assignment: readonly Value[];
  readonly broken: readonly number[];
  readonly troubled: readonly number[];
  /** The first step has none. `scores` are the conflicts that each value of the domain would have had. */
  readonly move?: {
    readonly variable: number;
    readonly before: Value;
    readonly scores: readonly number[];
  };
}

export interface RepairTrace {
  readonly steps: readonly RepairStep[];
  readonly ending: 'solved' | 'stuck' | 'capped';
}

const MOST_MOVES = 150;

/** Min-conflicts from a random start. */
export function traceRepairs({
  problem,
  seed,
}: {
  readonly problem: ConstraintProblem;
  readonly seed: number;
}): RepairTrace {
  const domains = startingDomains(problem);
  const search = new MinConflicts(networkOf(problem), domains, seededRandom(seed).pick);
  const now = (): RepairStep => ({
    assignment: [...search.assignment],
    broken: search.broken(),
    troubled: search.troubled,
  });
  const steps = [now()];
  for (const { variable, before, conflicts } of search.repairs()) {
    steps.push({ ...now(), move: { variable, before, scores: domains[variable].map(conflicts) } });
    if (search.assignment[variable] === before && search.isStuck())
      return { steps, ending: 'stuck' };
    if (steps.length > MOST_MOVES) break;
  }
  return { steps, ending: steps[steps.length - 1].broken.length === 0 ? 'solved' : 'capped' };
}
