import type { SearchNode } from '../../search/plain-search.ts';

/** The shape of a search tree, in the order that its nodes were visited. */
export type TreeSketch = readonly Pick<SearchNode, 'depth' | 'outcome'>[];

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
