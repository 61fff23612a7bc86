import { findCovers, type CoverEvent } from './algorithm-c.ts';
import type { CoverProblem } from './problem.ts';

export interface CoverCount {
  readonly covers: number;
  /** The number of options taken. */
  readonly nodes: number;
  readonly finished: boolean;
}

/** Enough to count the pentomino tilings of a 6 × 10 box. */
export const SEARCH_BUDGET = 5_000_000;
const NODES_A_REPORT = 20_000;

export function countCovers(
  problem: CoverProblem,
  report?: (sofar: CoverCount) => void,
  budget: number = SEARCH_BUDGET,
): CoverCount {
  let [covers, nodes] = [0, 0];
  function observer({ type }: CoverEvent): void {
    if (type === 'cover') covers++;
    if (type === 'take' && ++nodes % NODES_A_REPORT === 0)
      report?.({ covers, nodes, finished: false });
  }
  const { finished } = findCovers(problem, { budget, observer, keepsCovers: false });
  return { covers, nodes, finished };
}
