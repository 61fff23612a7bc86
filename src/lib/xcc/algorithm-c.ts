import { Links } from './links.ts';
import type { Cover, CoverProblem } from './problem.ts';

/** Items are numbered from 0 here, in the order of `primary`. */
export type CoverEvent =
  /** With no options, this is a dead end. */
  | { readonly type: 'choose'; readonly item: number; readonly options: number }
  | { readonly type: 'take' | 'untake'; readonly option: number }
  | { readonly type: 'cover' };

export interface CoverOptions {
  /** Stop at this many covers. */
  readonly limit?: number;
  /** Give up after taking this many options. */
  readonly budget?: number;
  /** False leaves `covers` empty, for an observer that counts more than memory could hold. */
  readonly keepsCovers?: boolean;
  readonly observer?: (event: CoverEvent) => void;
}

export interface CoverResult {
  readonly covers: Cover[];
  /** False if the budget ran out first. */
  readonly finished: boolean;
  /** The number of options taken. */
  readonly nodes: number;
}

/** Knuth's Algorithm C. However it stops, it leaves the links exactly as it found them. */
export function searchLinks(
  links: Links,
  { limit = Infinity, budget = Infinity, keepsCovers = true, observer }: CoverOptions = {},
): CoverResult {
  const covers: Cover[] = [];
  const taken: number[] = [];
  let found = 0;
  let nodes = 0;
  let finished = true;

  // #region steps
  /** Covers the scarcest item and gives its first option's node, or 0 if there is no way down. */
  function descend(): number {
    const item = links.scarcestItem();
    if (item === 0) {
      found++;
      if (keepsCovers) covers.push(taken.map((node) => links.optionAt(node)));
      observer?.({ type: 'cover' });
      return 0;
    }
    observer?.({ type: 'choose', item: item - 1, options: links.lengthOf(item) });
    if (links.lengthOf(item) === 0 || !mayGoOn()) return 0;
    links.cover(item);
    return links.firstNodeOf(item);
  }

  /** Gives options back until one has another below it, and gives that node, or 0 at the end. */
  function backtrack(): number {
    for (let last = taken.pop(); last; last = taken.pop()) {
      links.untake(last);
      observer?.({ type: 'untake', option: links.optionAt(last) });
      if (links.nodeBelow(last) !== 0 && mayGoOn()) return links.nodeBelow(last);
      links.uncover(links.itemAt(last));
    }
    return 0;
  }
  // #endregion

  function mayGoOn(): boolean {
    if (found >= limit) return false;
    return (finished = nodes < budget);
  }

  // #region loop
  for (let node = limit > 0 ? descend() : 0; node !== 0; node = descend() || backtrack()) {
    nodes++;
    taken.push(node);
    links.take(node);
    observer?.({ type: 'take', option: links.optionAt(node) });
  }
  return { covers, finished, nodes };
  // #endregion
}

export function findCovers(problem: CoverProblem, options?: CoverOptions): CoverResult {
  return searchLinks(new Links(problem), options);
}
