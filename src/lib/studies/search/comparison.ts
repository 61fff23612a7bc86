import { findBoardNeedingSearch } from './stubborn.ts';
import { STRENGTHS, type Strength } from '../../propagate/strength.ts';
import type { Puzzle } from '../../puzzle/model.ts';
import { plainSearch, type Branching, type SearchNode } from '../../search/plain-search.ts';
import { PLAIN_BUDGET } from '../../search/search-record.ts';
import { thinned, type TreeSketch } from './tree-sketch.ts';

export interface TreeSize {
  readonly strength: Strength;
  readonly branching: Branching;
  readonly nodes: number;
  readonly finished: boolean;
  readonly root: Pick<SearchNode, 'candidates' | 'outcome'>;
  /** The cell, or null if there was no need to guess. */
  readonly firstGuess: number | null;
  readonly sketch: TreeSketch;
}

/** More would be a smudge in a small drawing. */
const MOST_DEAD_ENDS_SKETCHED = 120;

function measureTree(puzzle: Puzzle, strength: Strength, branching: Branching): TreeSize {
  const tree: TreeSketch[number][] = [];
  const opening: SearchNode[] = [];
  const { finished } = plainSearch(puzzle, {
    limit: 2,
    budget: PLAIN_BUDGET,
    strength,
    branching,
    onNode(node) {
      if (opening.length < 2) opening.push(node);
      tree.push({ depth: node.depth, outcome: node.outcome });
    },
  });
  const [{ candidates, outcome }] = opening;
  return {
    strength,
    branching,
    nodes: tree.length,
    finished,
    root: { candidates, outcome },
    firstGuess: opening.at(1)?.guess?.cell ?? null,
    sketch: thinned(tree, MOST_DEAD_ENDS_SKETCHED),
  };
}

/** The size of the tree that finds a solution and rules out a second, for each kind of plain search. */
export function compareSearches(puzzle: Puzzle, report?: (sofar: TreeSize[]) => void): TreeSize[] {
  const sizes: TreeSize[] = [];
  for (const strength of STRENGTHS) {
    for (const branching of ['first', 'fewest'] as const) {
      sizes.push(measureTree(puzzle, strength, branching));
      report?.([...sizes]);
    }
  }
  return sizes;
}

export interface Comparison {
  readonly puzzle: Puzzle;
  readonly sizes: readonly TreeSize[];
}

export function newBoardToCompare(seed: number): Puzzle {
  return findBoardNeedingSearch(6, seed);
}

export function compareOnNewBoard(seed: number): Comparison {
  const puzzle = newBoardToCompare(seed);
  return { puzzle, sizes: compareSearches(puzzle) };
}

export interface Effort {
  readonly nodes: number;
  readonly finished: boolean;
  /** Where the latest branch ended. Null until one has. */
  readonly leaf: SearchNode | null;
}

const MOST_REVISIONS_TO_EXHAUST = 20_000_000;
const NODES_BETWEEN_REPORTS = 20_000;

/** Lets the plain search look for a solution until it has tried everything, or its budget is gone. */
export function exhaust(puzzle: Puzzle, report?: (progress: Effort) => void): Effort {
  let nodes = 0;
  let leaf: SearchNode | null = null;
  const { finished } = plainSearch(puzzle, {
    limit: 1,
    budget: MOST_REVISIONS_TO_EXHAUST,
    onNode(node) {
      if (node.outcome !== 'stalled') leaf = node;
      if (++nodes % NODES_BETWEEN_REPORTS === 0) report?.({ nodes, finished: false, leaf });
    },
  });
  return { nodes, finished, leaf };
}
