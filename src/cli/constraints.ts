import type { ConstraintProblem, Value } from '../lib/csp/problem.ts';
import { solveConstraints } from '../lib/csp/solve.ts';
import { VERDICT_TITLES } from '../lib/narration/words/verdict-titles.ts';
import type { Verdict } from '../lib/search/verdict.ts';

const BUDGET = 200_000;

interface Report {
  readonly variables: number;
  readonly constraints: number;
  readonly verdict: Verdict['kind'];
  readonly solutions: readonly Record<string, Value>[];
  readonly nodes: number;
  /** Absent if there is exactly one solution. */
  readonly reason?: string;
}

export function readBudget(typed: string = String(BUDGET)): number {
  if (/^[1-9]\d*$/.test(typed)) return Number(typed);
  throw new Error(`--budget takes a whole number from 1, not “${typed}”.`);
}

export function judgeProblem(problem: ConstraintProblem, budget: number): Report {
  const { solutions, nodes, finished } = solveConstraints(problem, { limit: 2, budget });
  const verdict = finished ? (['none', 'one', 'several'] as const)[solutions.length] : 'unfinished';
  const found = solutions.length > 0 ? 'one solution, and there may be more' : 'no solution so far';
  const reason = {
    none: 'No choice of values meets every constraint.',
    one: undefined,
    several: 'Here are two.',
    unfinished: `The search used its budget of ${budget} and found ${found}. Give it a larger --budget.`,
  }[verdict];
  const [variables, constraints] = [problem.variables.length, problem.constraints.length];
  return { variables, constraints, verdict, solutions, nodes, reason };
}

export function problemInWords({
  variables,
  constraints,
  verdict,
  solutions,
  reason,
}: Report): string {
  return [
    `Variables: ${variables}, constraints: ${constraints}\n${VERDICT_TITLES[verdict]}.${reason ? ` ${reason}` : ''}`,
    ...solutions.map((solution) =>
      Object.entries(solution)
        .map(([name, value]) => `${name} = ${value}`)
        .join('\n'),
    ),
  ].join('\n\n');
}
