import { groupsByCell, groupsOf, type Puzzle } from '../puzzle/model.ts';

/** The groups that can be reached from some first ones, nearest first. */
export function groupsOutFrom(puzzle: Puzzle, first: readonly number[]): number[] {
  const [groups, byCell] = [groupsOf(puzzle), groupsByCell(puzzle)];
  const reached = new Set(first);
  for (const group of reached) {
    for (const cell of groups[group].cells) byCell[cell].forEach((next) => reached.add(next));
  }
  return [...reached];
}

/**
 * Drops items from the far end in ever smaller batches, for as long as the rest are enough. Where
 * "enough" means "has no solution", this is the deletion method for a minimal unsatisfiable subset.
 * The result is minimal only for the test given, which may be weaker than a full search.
 */
export function shrink<Item>(
  items: readonly Item[],
  isEnough: (kept: readonly Item[]) => boolean,
): readonly Item[] {
  let kept = items;
  for (let batch = 2 ** Math.floor(Math.log2(kept.length)); batch >= 1; batch /= 2) {
    for (let end = kept.length; end > 0; end -= batch) {
      const fewer = [...kept.slice(0, Math.max(0, end - batch)), ...kept.slice(end)];
      if (isEnough(fewer)) kept = fewer;
    }
  }
  return kept;
}
