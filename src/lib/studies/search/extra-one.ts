import { total } from '../../digits/digit-set.ts';
import { groupsThrough, type Puzzle, type Solution } from '../../puzzle/model.ts';

/** One digit moved by 1, which mends one of its runs at the cost of the other. */
export interface Pass {
  readonly cell: number;
  readonly by: number;
  readonly from: number;
  readonly to: number;
}

/** A full grid with no repeats, whose runs need not add up, and the passes that led to it. */
export interface NearMiss {
  readonly grid: Solution;
  readonly passes: readonly Pass[];
}

/** How far each run's digits are over its clue, or under it. */
export function gapsOf({ runs }: Puzzle, grid: Solution): number[] {
  return runs.map(({ cells, clue }) =>
    clue === null ? 0 : total(cells.map((cell) => grid[cell])) - clue,
  );
}

/** The passes that repeat no digit. */
export function passesFrom(puzzle: Puzzle, grid: Solution): Pass[] {
  const gaps = gapsOf(puzzle, grid);
  return grid.flatMap((digit, cell) => {
    const runs = groupsThrough(puzzle, cell).slice(0, 2);
    const [from, to] = gaps[runs[0]] === 0 ? runs.toReversed() : runs;
    const by = -Math.sign(gaps[from]);
    const taken = runs.flatMap((run) => puzzle.runs[run].cells.map((peer) => grid[peer]));
    return [0, 10, ...taken].includes(digit + by) ? [] : [{ cell, by, from, to }];
  });
}

/** A cell that cannot take the pass changes nothing. */
export function passedAt(puzzle: Puzzle, miss: NearMiss, cell: number | undefined): NearMiss {
  const { grid, passes } = miss;
  const pass = passesFrom(puzzle, grid).find((each) => each.cell === cell);
  if (!pass) return miss;
  return { grid: grid.with(pass.cell, grid[pass.cell] + pass.by), passes: [...passes, pass] };
}

/** The cell that sends the 1 where it has not been for longest, and back only as a last resort. */
export function onwardCell(puzzle: Puzzle, { grid, passes }: NearMiss): number | undefined {
  const lastLeft = ({ to }: Pass): number => passes.findLastIndex(({ from }) => from === to);
  return passesFrom(puzzle, grid)
    .sort((a, b) => lastLeft(a) - lastLeft(b))
    .at(0)?.cell;
}

/** Passes the 1 onward so many times, and then at each of these cells. */
export function nearMissAfter(
  puzzle: Puzzle,
  grid: Solution,
  onward: number,
  cells: readonly number[],
): NearMiss {
  let miss: NearMiss = { grid, passes: [] };
  for (let done = 0; done < onward; done++) miss = passedAt(puzzle, miss, onwardCell(puzzle, miss));
  return cells.reduce((sofar, cell) => passedAt(puzzle, sofar, cell), miss);
}
