import { checkFormula } from './check.ts';
import type { Formula, Literal } from './formula.ts';
import { ClauseSearch, type Step } from './search.ts';

export interface ClauseOptions {
  /** True unless given. */
  readonly learn?: boolean;
  /** The most conflicts to go on from. */
  readonly budget?: number;
}

export interface ClauseResult {
  readonly status: 'satisfiable' | 'unsatisfiable' | 'unfinished';
  /** A literal for each variable, in order. It is empty unless the formula is satisfiable. */
  readonly model: Literal[];
  readonly conflicts: number;
}

/** Runs a search to its end, or its budget's. */
export function finish(
  search: ClauseSearch,
  budget: number,
  onStep?: (step: Step) => void,
): ClauseResult {
  const { trail } = search;
  let conflicts = 0;
  for (const step of search.steps()) {
    const hasConflict = step.conflict !== null;
    if (hasConflict && trail.level > 0 && conflicts + 1 > budget)
      return { status: 'unfinished', model: [], conflicts };
    onStep?.(step);
    if (hasConflict) conflicts++;
    if (hasConflict && trail.level === 0) return { status: 'unsatisfiable', model: [], conflicts };
  }
  const model = trail.facts.map(({ literal }) => literal).sort((a, b) => Math.abs(a) - Math.abs(b));
  return { status: 'satisfiable', model, conflicts };
}

export function solveClauses(formula: Formula, options: ClauseOptions = {}): ClauseResult {
  checkFormula(formula);
  if (typeof options !== 'object' || options === null)
    throw new TypeError('The second argument must be an object, such as { budget: 1000 }.');
  const { learn = true, budget = Infinity } = options;
  if (typeof learn !== 'boolean') throw new TypeError('“learn” must be true or false.');
  if (budget !== Infinity && !(Number.isInteger(budget) && budget >= 0))
    throw new RangeError(`The budget must be a whole number from 0, or Infinity, not ${budget}.`);
  return finish(new ClauseSearch(formula, learn), budget);
}
