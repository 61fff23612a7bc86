import { MAX_SUM } from '../digits/sum-table.ts';
import type { Strength } from '../propagate/strength.ts';
import { cluedFrom } from '../puzzle/clues.ts';
import type { AnsweredPuzzle, Puzzle, Solution } from '../puzzle/model.ts';
import { randomAnswer, stripedAnswer, Workbench } from './draft.ts';
import { gradeOf, type Level } from '../explain/grade.ts';
import { randomLayout, tryLayout, type LayoutLimits } from './layout.ts';
import { checkOrder, longestRun, UnmetOrder, withCluesUpTo, type Order } from './order.ts';
import { seededRandom, type Random } from './random.ts';
import { repair, sharpen } from './repair.ts';
import { TINY_SIDE, tinyPuzzles } from './tiny.ts';

export interface Progress {
  /** Each attempt starts from a new layout. */
  readonly attempt: number;
  /** The share of its cells that are no longer in doubt. */
  readonly settled: number;
}

export interface GenerateOptions {
  readonly onProgress?: (progress: Progress) => void;
  /** Checked after each report of progress. */
  readonly signal?: { throwIfAborted(): void };
  /** How many layouts to try before giving up. */
  readonly attempts?: number;
}

/** `finishedBy` must recover the answer, and `stalls` must not. Denser grids make harder puzzles. */
const RECIPES: Record<Level, { finishedBy: Strength; stalls?: Strength; mostWhite: number }> = {
  easy: { finishedBy: 'union', mostWhite: 0.68 },
  medium: { finishedBy: 'combinations', stalls: 'union', mostWhite: 0.7 },
  hard: { finishedBy: 'exact', stalls: 'combinations', mostWhite: 0.72 },
};
/** A tiny grid needs nearly all its squares to have any variety. */
const SMALL_GRID = { squares: 25, mostWhite: 0.88 };
const TOUGHENINGS_PER_CELL = 40;
/** In a workbench's `work`, for a narrow grid or small clues, where there may be no puzzle to find. */
const TIGHT_BUDGET = { least: 10_000_000, perSquare: 100_000 };
/** Short runs need many black squares. */
const LEAST_WHITE_FOR_SMALL_CLUES = 0.4;

/** Wanders among answers that stay recoverable, leaving ever more to the stronger rule, until the level is met. */
function toughen(
  layout: Puzzle,
  bench: Workbench,
  start: Solution,
  level: Level,
  random: Random,
): Solution | null {
  const { stalls } = RECIPES[level];
  if (!stalls) return start;
  const weaker = new Workbench(layout, stalls);
  let [answer, most] = [start, -1];
  let next: Solution | null = start;
  for (let change = 0; change < TOUGHENINGS_PER_CELL * start.length; change++) {
    const spare = next && bench.spareIn(next) === 0 ? weaker.spareIn(next) : -1;
    if (next && spare >= Math.max(0, most)) {
      if (spare > Math.max(0, most) && gradeOf(cluedFrom(layout, next))?.level === level)
        return next;
      [answer, most] = [next, spare];
      for (const judge of [bench, weaker]) judge.doubtIn(answer);
    }
    next = bench.changed(answer, random.below(answer.length), random);
  }
  return null;
}

function limitsOf(
  { rows, cols, level, maxClue = MAX_SUM }: Order,
  attempt: number,
): LayoutLimits & { longest: number } {
  const width = Math.min(rows, cols);
  const { mostWhite } =
    rows * cols <= SMALL_GRID.squares || width <= TINY_SIDE ? SMALL_GRID : RECIPES[level];
  // Small digits seldom make a dense grid unique, so later attempts take turns at thinner ones.
  const thinning = maxClue < MAX_SUM ? 0.08 * ((attempt - 1) % 4) : 0;
  return {
    leastWhite: maxClue < MAX_SUM ? LEAST_WHITE_FOR_SMALL_CLUES : undefined,
    mostWhite: width === 2 ? 1 : mostWhite - thinning,
    longest: longestRun(maxClue),
  };
}

export function generateAnswered(
  order: Order,
  { onProgress, signal, attempts = 200 }: GenerateOptions = {},
): AnsweredPuzzle {
  checkOrder(order);
  const { rows, cols, seed, level, maxClue = MAX_SUM } = order;
  const wanted = `${level} ${rows}×${cols} puzzle${withCluesUpTo(maxClue)}`;
  if (Math.max(rows, cols) <= TINY_SIDE) {
    for (const { puzzle, answer } of tinyPuzzles(order)) return { puzzle, answer };
    throw new UnmetOrder(`There is no ${wanted}. Try another size or level.`);
  }

  const random = seededRandom(seed);
  const isCapped = maxClue < MAX_SUM;
  const isTight = isCapped || Math.min(rows, cols) <= TINY_SIDE;
  let budget = isTight
    ? Math.max(TIGHT_BUDGET.least, TIGHT_BUDGET.perSquare * rows * cols)
    : Infinity;

  for (let attempt = 1; attempt <= attempts && budget > 0; attempt++) {
    const limits = limitsOf(order, attempt);
    const layout = isTight
      ? tryLayout(rows, cols, random, limits)
      : randomLayout(rows, cols, random, limits.mostWhite);
    if (!layout) {
      // About what the failed layout cost.
      budget -= (rows * cols) ** 2 / 4;
      continue;
    }
    const bench = new Workbench(layout, RECIPES[level].finishedBy, isCapped ? maxClue : undefined);
    const start = isCapped ? stripedAnswer(layout, limits.longest) : randomAnswer(layout, random);
    const first = sharpen(bench, start, [...layout.cells.keys()], random);
    const unique = repair(
      bench,
      first,
      random,
      (_, { openCells }) => {
        onProgress?.({ attempt, settled: 1 - openCells.length / first.length });
        signal?.throwIfAborted();
      },
      { price: () => 0, isSpent: () => bench.work > budget },
    );
    const answer = unique && toughen(layout, bench, unique, level, random);
    if (answer) return { puzzle: cluedFrom(layout, answer), answer };
    budget -= bench.work;
  }
  throw new UnmetOrder(
    `No ${wanted} was found. Try another seed, size or level${isCapped ? ', or allow larger clues' : ''}.`,
  );
}

/** A puzzle with exactly one solution. The same order always gives the same puzzle. */
export function generate(order: Order, options?: GenerateOptions): Puzzle {
  return generateAnswered(order, options).puzzle;
}
