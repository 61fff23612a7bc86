import type { Branching } from '../../../lib/search/plain-search.ts';
import type { TreeSize } from '../../../lib/studies/search/comparison.ts';

/** A rule, and a way to choose the cell to guess at. */
export type Pairing = Pick<TreeSize, 'strength' | 'branching'>;

export const BRANCHINGS: readonly Branching[] = ['first', 'fewest'];
export const BRANCHING_NAMES: Readonly<Record<Branching, string>> = {
  first: 'first open cell',
  fewest: 'fewest candidates',
};

export function sizeOfPairing(
  sizes: readonly TreeSize[],
  { strength, branching }: Pairing,
): TreeSize | undefined {
  return sizes.find((size) => size.strength === strength && size.branching === branching);
}
