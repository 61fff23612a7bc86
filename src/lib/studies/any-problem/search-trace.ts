import { Backtracking, isSolution, type Guess, type SearchNode } from '../../csp/backtrack.ts';
import type { Strategy } from '../../csp/ordering.ts';
import type { ConstraintProblem, Value } from '../../csp/problem.ts';
import { givenValues } from './tweaks.ts';

/** It makes some guesses first, and goes on by its own rules. A variable with one value from the start comes before those. */
export class GuidedSearch extends Backtracking {
  readonly #guesses: readonly Guess[];
  readonly #givens: readonly Guess[];

  constructor(problem: ConstraintProblem, strategy: Strategy, guesses: readonly Guess[]) {
    super(problem, strategy);
    this.#guesses = guesses;
    this.#givens = givenValues(problem).flatMap((value, variable) =>
      value === undefined ? [] : [{ variable, value }],
    );
  }

  /** A Sudoku's clues are part of the question, so they make no nodes. */
  override root(): SearchNode {
    const start = this.#givens.reduce(
      (node, { variable, value }) => (node.failure ? node : this.assign(node, variable, value)),
      super.root(),
    );
    return { ...start, guess: undefined };
  }

  protected override nextVariable(node: SearchNode): number {
    return this.#guessAt(node)?.variable ?? super.nextVariable(node);
  }

  protected override values(node: SearchNode, variable: number): readonly Value[] {
    const guessed = this.#guessAt(node)?.value;
    return super
      .values(node, variable)
      .toSorted((a, b) => Number(b === guessed) - Number(a === guessed));
  }

  #guessAt({ assignment }: SearchNode): Guess | undefined {
    const next = this.#guesses.find(({ variable, value }) => assignment[variable] !== value);
    return next && assignment[next.variable] === undefined ? next : undefined;
  }
}

export interface SearchTrace {
  /** In the order of their visits. */
  readonly nodes: readonly SearchNode[];
  readonly isCapped: boolean;
}

export interface Searching {
  readonly problem: ConstraintProblem;
  readonly strategies: readonly Strategy[];
  readonly guesses: readonly Guess[];
  readonly findsAll: boolean;
}

/** A node costs more in a larger problem, and a trace must neither keep the reader waiting nor fill the memory. */
export const nodeCapOf = ({ variables }: ConstraintProblem): number =>
  variables.length > 20 ? 300 : 2000;

export function traceSearches({
  problem,
  strategies,
  guesses,
  findsAll,
}: Searching): SearchTrace[] {
  return strategies.map((strategy) => {
    const search = new GuidedSearch(problem, strategy, guesses);
    const nodes: SearchNode[] = [];
    for (const node of search.search(search.root())) {
      if (nodes.length === nodeCapOf(problem)) return { nodes, isCapped: true };
      nodes.push(node);
      if (isSolution(node) && !findsAll) break;
    }
    return { nodes, isCapped: false };
  });
}

/** The nodes from the root down to this one. */
export function pathOf(nodes: readonly SearchNode[], index: number): SearchNode[] {
  const path = [nodes[index]];
  for (let before = index - 1; before >= 0; before--)
    if (nodes[before].depth < path[0].depth) path.unshift(nodes[before]);
  return path;
}

/** Where a reader who is looking at this node makes the next guess: there, or just above if the way is shut. */
export function guessingPath(nodes: readonly SearchNode[], index: number): SearchNode[] {
  const path = pathOf(nodes, index);
  return path.length > 1 && (nodes[index].failure || isSolution(nodes[index]))
    ? path.slice(0, -1)
    : path;
}
