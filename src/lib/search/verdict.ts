import { Engine } from '../propagate/engine.ts';
import { groupsOf, setsOf, type Puzzle, type Solution } from '../puzzle/model.ts';
import { unequalTotals, type Totals } from '../puzzle/regions.ts';
import { crowdedCells, DigitCounts, type Miscount } from './digit-counts.ts';
import { strongSearch } from './strong-search.ts';

/** Why a puzzle has no solution. */
export type Obstacle =
  | { readonly kind: 'impossible-clue'; readonly group: number }
  | { readonly kind: 'repeated-given'; readonly group: number; readonly cells: readonly number[] }
  | { readonly kind: 'unequal-totals'; readonly totals: Totals }
  | { readonly kind: 'contradiction'; readonly group: number }
  | { readonly kind: 'miscount'; readonly miscount: Miscount }
  | { readonly kind: 'every-guess-fails' };

export type Verdict =
  | { readonly kind: 'none'; readonly obstacle: Obstacle }
  | { readonly kind: 'one'; readonly solutions: readonly [Solution] }
  | { readonly kind: 'several'; readonly solutions: readonly [Solution, Solution] }
  /** `solutions` holds the one found, if one was. */
  | { readonly kind: 'unfinished'; readonly solutions: readonly Solution[] };

/** In revisions, so that a puzzle gets the same verdict on every machine. */
export const VERDICT_BUDGET = 3_000_000;

/** Counting digits to explain a failure would take longer than a search with this many guesses. */
const FEW_GUESSES = 100;

function repeatedGiven(puzzle: Puzzle): Obstacle | null {
  const givenIn = (cell: number): number | null => puzzle.cells[cell].given;
  for (const [group, { cells: members }] of groupsOf(puzzle).entries()) {
    for (const cell of members) {
      if (givenIn(cell) === null) continue;
      const cells = members.filter((other) => givenIn(other) === givenIn(cell));
      if (cells.length > 1) return { kind: 'repeated-given', group, cells };
    }
  }
  return null;
}

function obstacleAtSight(puzzle: Puzzle): Obstacle | null {
  const group = groupsOf(puzzle).findIndex((candidate) => setsOf(candidate).length === 0);
  if (group >= 0) return { kind: 'impossible-clue', group };
  const totals = unequalTotals(puzzle).at(0);
  return repeatedGiven(puzzle) ?? (totals ? { kind: 'unequal-totals', totals } : null);
}

function obstacleAfter(guesses: number, puzzle: Puzzle): Obstacle {
  const engine = new Engine(puzzle);
  engine.enqueueAll();
  if (!engine.settle()) return { kind: 'contradiction', group: engine.failedGroup };
  const crowded = guesses > FEW_GUESSES ? crowdedCells(engine, [...puzzle.cells.keys()]) : [];
  const miscount = crowded.length > 0 && new DigitCounts(engine, crowded).miscountOfAny();
  return miscount ? { kind: 'miscount', miscount } : { kind: 'every-guess-fails' };
}

export function verdictOf(puzzle: Puzzle, budget: number = VERDICT_BUDGET): Verdict {
  const obstacle = obstacleAtSight(puzzle);
  if (obstacle) return { kind: 'none', obstacle };

  const { solutions, finished, guesses } = strongSearch(puzzle, { limit: 2, budget });
  if (!finished) return { kind: 'unfinished', solutions };
  if (solutions.length === 2) return { kind: 'several', solutions: [solutions[0], solutions[1]] };
  if (solutions.length === 1) return { kind: 'one', solutions: [solutions[0]] };
  return { kind: 'none', obstacle: obstacleAfter(guesses, puzzle) };
}
