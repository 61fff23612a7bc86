import { evaluatorOf } from './evaluate.ts';
import { INFER } from './inference.ts';
import { networkOf, type Network } from './network.ts';
import { nextVariable, valuesInOrder, type Position, type Strategy } from './ordering.ts';
import { startingDomains, type ConstraintProblem, type Value } from './problem.ts';

export interface Guess {
  readonly variable: number;
  readonly value: Value;
}

/** A node of the search tree. As in the textbooks every assignment is one, even of a variable's last value. */
export interface SearchNode extends Position {
  readonly depth: number;
  /** The root has none. */
  readonly guess?: Guess;
  /** At a dead end: the constraint that could not be met, and the variable that it left with no value. */
  readonly failure?: { readonly constraint: number; readonly variable?: number };
}

export function isSolution({ depth, assignment, failure }: SearchNode): boolean {
  return !failure && depth === assignment.length;
}

/** Backtracking search. Its methods are the textbook's three choices, and a subclass may make them otherwise. */
export class Backtracking {
  readonly network: Network;
  readonly #problem: ConstraintProblem;
  readonly #strategy: Strategy;

  constructor(problem: ConstraintProblem, strategy: Strategy) {
    this.network = networkOf(problem);
    this.#problem = problem;
    this.#strategy = strategy;
  }

  /** Every node from this one down, in the order that the search visits them. */
  // #region search
  *search(node: SearchNode): Generator<SearchNode> {
    yield node;
    if (node.failure) return;
    if (isSolution(node)) return;
    const variable = this.nextVariable(node);
    for (const value of this.values(node, variable)) {
      const child = this.assign(node, variable, value);
      yield* this.search(child);
    }
  }
  // #endregion

  root(): SearchNode {
    const domains = startingDomains(this.#problem);
    const node = { depth: 0, domains, assignment: domains.map(() => undefined) };
    // A constraint with no variable, such as 1 > 2, has no arc that would ever check it.
    const constraint = this.#problem.constraints.findIndex(
      ({ expression }, index) =>
        this.network.arcsOf[index].length === 0 && !evaluatorOf(expression)([]),
    );
    return constraint < 0 ? this.#inferred(node, domains) : { ...node, failure: { constraint } };
  }

  assign(parent: SearchNode, variable: number, value: Value): SearchNode {
    const domains = parent.domains.with(variable, [value]);
    const assignment = parent.assignment.with(variable, value);
    const node = { depth: parent.depth + 1, guess: { variable, value }, domains, assignment };
    // Arc consistency has already drawn every conclusion from a variable's last value.
    const isNews = parent.domains[variable].some((other) => other !== value);
    return isNews || this.#strategy.inference !== 'arc' ? this.#inferred(node, domains) : node;
  }

  protected nextVariable(node: SearchNode): number {
    return nextVariable(this.network, this.#strategy, node);
  }

  protected values(node: SearchNode, variable: number): readonly Value[] {
    return valuesInOrder(this.network, this.#strategy, node, variable);
  }

  /** `domains` are the node's own, which inference narrows. */
  #inferred(node: SearchNode, domains: (readonly Value[])[]): SearchNode {
    const infer = INFER[this.#strategy.inference];
    for (const { arc } of infer(this.network, domains, node.assignment, node.guess?.variable))
      if (domains[arc.variable].length === 0) return { ...node, failure: arc };
    return node;
  }
}
