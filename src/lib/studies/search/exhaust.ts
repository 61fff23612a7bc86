import { answerOf } from '../../propagate/candidates.ts';
import type { Puzzle, Solution } from '../../puzzle/model.ts';
import { plainSearch } from '../../search/plain-search.ts';

/** A tree of any size, as evenly spaced leaves in the order of their visits. */
export interface TreeSample {
  /** One leaf in so many is kept. */
  readonly stride: number;
  /** For each, the depth at which its branch parts from the branch of the one before. */
  readonly forks: readonly number[];
}

export interface Effort extends TreeSample {
  readonly nodes: number;
  readonly finished: boolean;
  readonly solution: Solution | null;
}

export const MOST_LEAVES_SAMPLED = 1024;
/** The stride grows by these, and then by 3. So the chapter's squares each end on a nearly full sample. */
const FIRST_THINNINGS: Readonly<Record<number, number>> = { 1: 5, 5: 2, 10: 4, 40: 4 };
const MOST_REVISIONS = 20_000_000;
const NODES_BETWEEN_REPORTS = 20_000;

/** Lets the plain search look for a solution until it has tried everything, or its budget is gone. */
export function exhaust(puzzle: Puzzle, report?: (progress: Effort) => void): Effort {
  let [nodes, leaves, stride] = [0, 0, 1];
  let forks: number[] = [];
  let shallowest = Infinity;
  let solution: Solution | null = null;

  function thin(factor: number): void {
    const kept: number[] = [];
    forks.forEach((fork, leaf) => {
      shallowest = Math.min(shallowest, fork);
      if (leaf % factor === 0) [kept[leaf / factor], shallowest] = [shallowest, Infinity];
    });
    [forks, stride] = [kept, stride * factor];
  }
  const sofar = (finished: boolean): Effort => ({
    nodes,
    finished,
    solution,
    stride,
    forks: [...forks],
  });

  const { finished } = plainSearch(puzzle, {
    limit: 1,
    budget: MOST_REVISIONS,
    onNode({ depth, outcome, candidates }) {
      shallowest = Math.min(shallowest, depth);
      if (outcome === 'solved') solution = answerOf(candidates);
      if (outcome !== 'stalled' && leaves++ % stride === 0) {
        forks.push(shallowest);
        shallowest = Infinity;
        if (forks.length > MOST_LEAVES_SAMPLED) thin(FIRST_THINNINGS[stride] ?? 3);
      }
      if (++nodes % NODES_BETWEEN_REPORTS === 0) report?.(sofar(false));
    },
  });
  return sofar(finished);
}
