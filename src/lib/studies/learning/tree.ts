import type { Status } from '../../propagate/propagate.ts';
import type { Formula } from '../../sat/formula.ts';
import { ClauseSearch, type Step } from '../../sat/search.ts';
import { finish, type ClauseResult } from '../../sat/solve.ts';

/** A step of a search, as a node of its tree. A denial or a jump hangs from the last node that it leaves standing. */
export interface ClauseNode {
  readonly depth: number;
  readonly outcome?: Status;
}

export interface ClauseTree<Kept> extends ClauseResult {
  /** In the order of their visits, as far as the cap. */
  readonly nodes: readonly (ClauseNode & Kept)[];
  readonly isCapped: boolean;
}

export const CONFLICT_BUDGET = 3000;
/** A tree of more nodes is a smudge. */
const MOST_NODES = 1200;

/** `keep` gives whatever else each node should hold, while the search stands at it. */
export function clauseTree<Kept extends object>(
  formula: Formula,
  learns: boolean,
  keep: (step: Step, search: ClauseSearch) => Kept,
): ClauseTree<Kept> {
  const search = new ClauseSearch(formula, learns);
  const { trail } = search;
  const nodes: (ClauseNode & Kept)[] = [];
  let isCapped = false;
  /** The level of each node on the way down to the latest. */
  let path: number[] = [];
  const result = finish(search, CONFLICT_BUDGET, (step) => {
    if ((isCapped ||= nodes.length === MOST_NODES)) return;
    path = [...path.filter((level) => level <= trail.level), trail.level];
    const outcome = step.conflict !== null ? 'contradiction' : trail.isFull ? 'solved' : undefined;
    nodes.push({ depth: path.length - 1, outcome, ...keep(step, search) });
  });
  return { ...result, nodes, isCapped };
}
