import { Backtracking, isSolution } from './backtrack.ts';
import { checkProblem } from './check.ts';
import { INFERENCES } from './inference.ts';
import { VALUE_ORDERS, VARIABLE_ORDERS, type Strategy } from './ordering.ts';
import type { ConstraintProblem, Value } from './problem.ts';

export interface ConstraintOptions extends Partial<Strategy> {
  /** The most solutions to find. */
  readonly limit?: number;
  /** The most nodes to visit. */
  readonly budget?: number;
}

export interface ConstraintSolutions {
  readonly solutions: Record<string, Value>[];
  /** The root, and one for each assignment tried. */
  readonly nodes: number;
  /** False if the budget ran out before the search reached its limit or its end. */
  readonly finished: boolean;
}

export const USUAL_STRATEGY: Strategy = {
  inference: 'arc',
  variableOrder: 'mrv',
  valueOrder: 'given',
};

const SETTINGS = {
  inference: INFERENCES,
  variableOrder: VARIABLE_ORDERS,
  valueOrder: VALUE_ORDERS,
};

function settingOf<Name extends keyof Strategy>(
  options: ConstraintOptions,
  name: Name,
): Strategy[Name] {
  const setting = options[name] ?? USUAL_STRATEGY[name];
  const known: readonly string[] = SETTINGS[name];
  if (known.includes(setting)) return setting as Strategy[Name];
  throw new RangeError(`${name} must be one of ${known.join(', ')}, not “${setting}”.`);
}

export function solveConstraints(
  problem: ConstraintProblem,
  options: ConstraintOptions = {},
): ConstraintSolutions {
  checkProblem(problem);
  if (typeof options !== 'object' || options === null)
    throw new TypeError('The second argument must be an object, such as { limit: 2 }.');
  const { limit = Infinity, budget = Infinity } = options;
  for (const [name, most] of Object.entries({ limit, budget }))
    if (most !== Infinity && !(Number.isInteger(most) && most >= 0))
      throw new RangeError(`The ${name} must be a whole number from 0, or Infinity, not ${most}.`);
  const backtracking = new Backtracking(problem, {
    inference: settingOf(options, 'inference'),
    variableOrder: settingOf(options, 'variableOrder'),
    valueOrder: settingOf(options, 'valueOrder'),
  });
  const solutions: Record<string, Value>[] = [];
  let nodes = 0;
  for (const node of limit === 0 ? [] : backtracking.search(backtracking.root())) {
    if (nodes === budget) return { solutions, nodes, finished: false };
    nodes++;
    if (!isSolution(node)) continue;
    solutions.push(
      Object.fromEntries(
        problem.variables.map(({ name }, index) => [name, node.assignment[index] as Value]),
      ),
    );
    if (solutions.length === limit) break;
  }
  return { solutions, nodes, finished: true };
}
