import type { Revision } from '../propagate/trace.ts';
import type { Cage, Puzzle } from '../puzzle/model.ts';

/** The news reaches a cell of a cage from a neighbour, so many steps after it came in. */
export interface Hop {
  /** The cell itself where the news comes in, and where it leaps to a part that lies apart. */
  readonly from: number;
  readonly to: number;
  readonly steps: number;
}

/** The cell of a cage that was struck last before this revision of it. A cage that starts the wave has none. */
export function wayIn(
  revisions: readonly Revision[],
  revision: Revision,
  { cells }: Cage,
): number | undefined {
  return revisions
    .slice(0, revisions.indexOf(revision))
    .filter(({ group }) => group !== revision.group)
    .flatMap(({ strikes }) => strikes)
    .findLast(({ cell }) => cells.includes(cell))?.cell;
}

/** How news spreads from one cell of a cage to all the others, edge to edge. */
export function hopsThrough(puzzle: Puzzle, cage: Cage, entry: number): Hop[] {
  const left = new Set(cage.cells);
  const hops: Hop[] = [];
  function reach(from: number, to: number, steps: number): void {
    left.delete(to);
    hops.push({ from, to, steps });
  }
  reach(entry, entry, 0);
  for (const hop of hops) {
    const { row, col } = puzzle.cells[hop.to];
    for (const cell of left)
      if (Math.hypot(puzzle.cells[cell].row - row, puzzle.cells[cell].col - col) === 1)
        reach(hop.to, cell, hop.steps + 1);
    const [apart] = left;
    if (hop === hops.at(-1) && left.size > 0) reach(apart, apart, hop.steps + 1);
  }
  return hops;
}
