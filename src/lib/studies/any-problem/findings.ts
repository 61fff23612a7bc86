import { ac3, ArcQueue } from '../../csp/ac3.ts';
import { Backtracking, isSolution, type SearchNode } from '../../csp/backtrack.ts';
import type { Strategy } from '../../csp/ordering.ts';
import {
  startingDomains,
  type Assignment,
  type ConstraintProblem,
  type Domains,
} from '../../csp/problem.ts';
import { counted, numeral } from '../../narration/words/numbers.ts';
import { say, type Sentence } from '../../narration/words/sentence.ts';
import { strategyText } from './search-story.ts';
import { nameOf, type Named } from './words.ts';

/** What an exam would ask of a problem. */
export interface Findings {
  /** After AC-3, which stops if it leaves one empty. */
  readonly domains: Domains;
  /** `order` lists the variables as they were assigned. */
  readonly first?: {
    readonly assignment: Assignment;
    readonly order: readonly number[];
    readonly nodes: number;
  };
  readonly solutions: number;
  /** False while it is still counting, and if it gave up. */
  readonly isCounted: boolean;
}

const MOST_COUNTED = 1000;
const MOST_NODES = 500_000;

export function findingsOf(
  { problem, strategy }: { readonly problem: ConstraintProblem; readonly strategy: Strategy },
  report: (sofar: Findings) => void = () => {},
): Findings {
  const backtracking = new Backtracking(problem, strategy);
  const { network } = backtracking;
  const domains = startingDomains(problem);
  for (const { arc } of ac3(network, domains, new ArcQueue(network.arcs)))
    if (domains[arc.variable].length === 0) return { domains, solutions: 0, isCounted: true };

  let findings: Findings = { domains, solutions: 0, isCounted: false };
  report(findings);
  const path: SearchNode[] = [];
  let nodes = 0;
  for (const node of backtracking.search(backtracking.root())) {
    if (++nodes > MOST_NODES || findings.solutions === MOST_COUNTED) return findings;
    path[node.depth] = node;
    if (!isSolution(node)) continue;
    const first = findings.first ?? {
      assignment: node.assignment,
      order: path.flatMap(({ guess }) => (guess ? [guess.variable] : [])),
      nodes,
    };
    findings = { ...findings, first, solutions: findings.solutions + 1 };
    if (findings.solutions === 1) report(findings);
  }
  return { ...findings, isCounted: true };
}

export function verdictText({ solutions, isCounted }: Findings): string {
  if (!isCounted)
    return solutions === 0 ? 'Not finished' : `At least ${counted(solutions, 'solution')}`;
  return solutions === 0
    ? 'No solution'
    : solutions === 1
      ? 'Exactly one solution'
      : `${numeral(solutions)} solutions`;
}

export function describeFindings(
  named: Named,
  { domains, first, isCounted }: Findings,
  strategy: Strategy,
): Sentence {
  const empty = domains.findIndex(({ length }) => length === 0);
  if (empty >= 0) return say`AC-3 leaves ${nameOf(named, empty)} no value, and stops there.`;
  const lost = named.problem.variables.reduce(
    (sum, { values }, index) => sum + values.length - domains[index].length,
    0,
  );
  const strikes = `AC-3 strikes ${lost === 0 ? 'nothing' : counted(lost, 'value')}`;
  if (first)
    return say`${strikes}, and the search (${strategyText(strategy).replace(/^./, (letter) => letter.toLowerCase())}) tries ${counted(first.nodes - 1, 'value')} to reach its first solution.`;
  return isCounted
    ? say`${strikes} and leaves no domain empty, but every branch of the search fails.`
    : say`${strikes}. The search has met no solution so far.`;
}
