import type { SearchNode } from '../../csp/backtrack.ts';
import { cutsetOf, forestOf, tangleOf } from '../../csp/forest.ts';
import { networkOf } from '../../csp/network.ts';
import { lowest } from '../../csp/ordering.ts';
import {
  scopeOf,
  type Constraint,
  type ConstraintProblem,
  type Domains,
} from '../../csp/problem.ts';
import { solveForest, type TreeStep } from '../../csp/tree-solver.ts';
import { GuidedSearch, nodeCapOf } from './search-trace.ts';
import { givenValues } from './tweaks.ts';

/** Two constraints on the same two variables are one line of the graph, and no loop. */
export function withPairsJoined({ variables, constraints }: ConstraintProblem): ConstraintProblem {
  const joined = new Map<string | number, Constraint>();
  constraints.forEach((constraint, index) => {
    const scope = scopeOf(constraint.expression);
    const key = scope.length === 2 ? scope.toSorted().join() : index;
    const earlier = joined.get(key);
    joined.set(
      key,
      earlier
        ? {
            text: `${earlier.text}, ${constraint.text}`,
            expression: { operator: 'and', operands: [earlier.expression, constraint.expression] },
          }
        : constraint,
    );
  });
  return { variables, constraints: [...joined.values()] };
}

/** Forward checking with MRV, on the cutset alone. */
class CutsetSearch extends GuidedSearch {
  readonly #cutset: readonly number[];

  constructor(problem: ConstraintProblem, cutset: readonly number[]) {
    super(problem, { inference: 'forward', variableOrder: 'given', valueOrder: 'given' }, []);
    this.#cutset = cutset;
  }

  override *search(node: SearchNode): Generator<SearchNode> {
    yield* this.hasCut(node) ? [node] : super.search(node);
  }

  hasCut(node: SearchNode): boolean {
    return !node.failure && this.nextVariable(node) < 0;
  }

  protected override nextVariable({ assignment, domains }: SearchNode): number {
    const open = this.#cutset.filter((variable) => assignment[variable] === undefined);
    return lowest(open, (variable) => domains[variable].length).at(0) ?? -1;
  }
}

export type CutsetStep =
  { readonly node: SearchNode } | { readonly pass: TreeStep; readonly domains: Domains };

export interface CutsetTrace {
  readonly away: readonly number[];
  /** The variables that are still on a loop, or between loops. While there are any, there are no steps. */
  readonly tangle: readonly number[];
  readonly trees: number;
  readonly steps: readonly CutsetStep[];
  readonly ending: 'solved' | 'none' | 'capped';
}

/** Cutset conditioning. With null for `away` it chooses the cutset itself. */
export function traceCutset({
  problem,
  away: chosen,
}: {
  readonly problem: ConstraintProblem;
  readonly away: readonly number[] | null;
}): CutsetTrace {
  const network = networkOf(problem);
  const unknown = givenValues(problem).flatMap((value, variable) =>
    value === undefined ? [variable] : [],
  );
  const away = chosen ?? cutsetOf(network, unknown);
  const open = new Set(unknown.filter((variable) => !away.includes(variable)));
  const tangle = [...tangleOf(network, open)];
  if (tangle.length > 0) return { away, tangle, trees: 0, steps: [], ending: 'capped' };

  const forest = forestOf(network, open);
  const steps: CutsetStep[] = [];
  const trace = { away, tangle, trees: forest.downwards.filter(({ arc }) => !arc).length, steps };
  const search = new CutsetSearch(problem, away);
  for (const node of search.search(search.root())) {
    if (steps.length >= nodeCapOf(problem)) return { ...trace, ending: 'capped' };
    steps.push({ node });
    if (!search.hasCut(node)) continue;
    const domains = [...node.domains];
    for (const pass of solveForest(network, domains, forest))
      steps.push({ pass, domains: [...domains] });
    if (domains.every(({ length }) => length > 0)) return { ...trace, ending: 'solved' };
  }
  return { ...trace, ending: 'none' };
}
