import { Workbench } from '../../design/draft.ts';
import { generateAnswered } from '../../design/generate.ts';
import { seededRandom } from '../../design/random.ts';
import { STRENGTHS, type Strength } from '../../propagate/strength.ts';
import { cluedFrom } from '../../puzzle/clues.ts';
import type { Puzzle } from '../../puzzle/model.ts';
import { plainSearch, type Branching, type SearchNode } from '../../search/plain-search.ts';
import { PLAIN_BUDGET } from '../../search/search-record.ts';
import { strongSearch } from '../../search/strong-search.ts';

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

const SEARCH_BUDGET = 5000;
const CHANGES_PER_BOARD = 3000;

/** The shape of a search tree, in the order that its nodes were visited. */
type TreeSketch = readonly Pick<SearchNode, 'depth' | 'outcome'>[];

/** Keeps every solution, evenly spaced dead ends up to `mostDeadEnds`, and the paths down to them. */
export function thinned(tree: TreeSketch, mostDeadEnds: number): TreeSketch {
  let deadEnds = tree.filter(({ outcome }) => outcome === 'contradiction').length;
  const stride = Math.ceil(deadEnds / mostDeadEnds);
  // Going backwards, a node's parent is the next one that is a level higher.
  let parentDepth = -1;
  return tree
    .toReversed()
    .filter(({ depth, outcome }) => {
      const isKept =
        outcome === 'contradiction'
          ? --deadEnds % stride === 0
          : outcome === 'solved' || depth === parentDepth;
      if (isKept) parentDepth = depth - 1;
      return isKept;
    })
    .reverse();
}

/** A puzzle with exactly one solution, that no strength of propagation finishes. */
export function findBoardNeedingSearch(side: number, seed: number): Puzzle {
  const random = seededRandom(seed);
  for (;;) {
    const { puzzle, answer: start } = generateAnswered({
      rows: side,
      cols: side,
      seed: random.below(2 ** 31),
      level: 'hard',
    });
    const bench = new Workbench(puzzle, 'exact');
    let answer = start;
    for (let change = 0; change < CHANGES_PER_BOARD; change++) {
      const next = bench.changed(answer, random.below(answer.length), random) ?? answer;
      const { solutions, guesses, finished } = strongSearch(cluedFrom(puzzle, next), {
        limit: 2,
        budget: SEARCH_BUDGET,
      });
      if (!finished || solutions.length > 1) continue;
      if (guesses > 0) return cluedFrom(puzzle, next);
      answer = next;
    }
  }
}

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
