import { compareGrades, type Level } from '../explain/grade.ts';
import { withGiven } from '../puzzle/edit.ts';
import type { AnsweredPuzzle, Coordinates, Puzzle } from '../puzzle/model.ts';
import { generateAnswered } from './generate.ts';
import { MAX_SEED, UnmetOrder, type Order } from './order.ts';
import { drawn, seededRandom } from './random.ts';
import { tinyPuzzles, type TinyPuzzle } from './tiny.ts';
import { levelsOf, MOST_PUZZLES, sizeOfSet, type WorksheetSet } from './worksheet-set.ts';

export interface SetPuzzle extends AnsweredPuzzle {
  readonly level: Level;
}

/** How many seeds may fail, and how many may give a repeat, before a puzzle is given up. */
const PATIENCE = { misses: 12, repeats: 60 };
const SHARES_GIVEN = { none: 0, some: 1 / 8, many: 1 / 3 };

/** Two puzzles with the same key count as a repeat. */
type KeyOf = (puzzle: Puzzle) => string;

/** For each edition, the repeats to avoid. Where too few puzzles exist, the next in its list must do. */
const REPEATS: Record<WorksheetSet['edition'], readonly KeyOf[]> = {
  1: [JSON.stringify],
  2: [likenessOf, JSON.stringify],
};

type Move = (cell: Coordinates) => readonly [down: number, across: number];

/** The eight ways to turn or reflect a grid, leaving it alone among them. */
const MOVES: readonly Move[] = [1, -1].flatMap((down) =>
  [1, -1].flatMap((across): Move[] => [
    ({ row, col }) => [down * row, across * col],
    ({ row, col }) => [down * col, across * row],
  ]),
);

function runsAfter({ cells, runs }: Puzzle, move: Move): string {
  const moved = cells.map(move);
  const [top, left] = [0, 1].map((axis) => Math.min(...moved.map((place) => place[axis])));
  const names = moved.map(([down, across]) => `${down - top}/${across - left}`);
  return runs
    .map((run) => `${run.clue}:${String(run.cells.map((cell) => names[cell]).sort())}`)
    .sort()
    .join(' ');
}

/** The same for two puzzles just when the runs of one are those of the other, turned or reflected. */
export function likenessOf(puzzle: Puzzle): string {
  return MOVES.map((move) => runsAfter(puzzle, move)).sort()[0];
}

/**
 * Where a level runs short, a rising set is made up with the hardest of the others. Repeats come
 * last, and no puzzle comes a third time before each has come twice.
 */
function tinySet(set: WorksheetSet): SetPuzzle[] {
  const { seed, maxClue, count } = set;
  const level = set.level === 'rising' ? undefined : set.level;
  const wanted = levelsOf(set);
  const [keyOf] = REPEATS[set.edition];
  const timesSeen = new Map<string, number>();
  const [chosen, spare]: (TinyPuzzle & { repeats: number })[][] = [[], []];
  for (const found of tinyPuzzles({ ...sizeOfSet(set), seed, maxClue, level })) {
    const key = keyOf(found.puzzle);
    const repeats = timesSeen.get(key) ?? 0;
    timesSeen.set(key, repeats + 1);
    const place = repeats > 0 ? -1 : wanted.indexOf(found.grade.level);
    (place < 0 ? spare : chosen).push({ ...found, repeats });
    if (place >= 0) wanted.splice(place, 1);
    if (wanted.length === 0) break;
  }
  const easiestFirst = (a: TinyPuzzle, b: TinyPuzzle): number => compareGrades(a.grade, b.grade);
  return [...chosen, ...spare.sort(easiestFirst).reverse()]
    .sort((a, b) => a.repeats - b.repeats)
    .slice(0, count)
    .sort(easiestFirst)
    .map(({ puzzle, answer, grade }) => ({ puzzle, answer, level: grade.level }));
}

/** The order's own puzzle, or failing that one from a seed that no other puzzle of the set has. */
function unseenPuzzle(
  order: Order,
  seen: ReadonlySet<string>,
  keyOf: KeyOf,
): AnsweredPuzzle | null {
  let { misses, repeats } = PATIENCE;
  for (let seed = order.seed; misses > 0 && repeats > 0; seed = (seed + MOST_PUZZLES) % MAX_SEED) {
    try {
      const made = generateAnswered({ ...order, seed });
      if (!seen.has(keyOf(made.puzzle))) return made;
      repeats--;
    } catch (error) {
      if (!(error instanceof UnmetOrder)) throw error;
      misses--;
    }
  }
  return null;
}

/** All different. It has too few if a tiny shape has no more, or no more of a larger one were found. */
export function puzzlesOfSet(set: WorksheetSet, onDone?: (done: number) => void): SetPuzzle[] {
  if (set.shape !== 'larger') return tinySet(set);
  const puzzles: SetPuzzle[] = [];
  const [keys, seen] = [REPEATS[set.edition], new Set<string>()];
  for (const [index, level] of levelsOf(set).entries()) {
    onDone?.(index);
    const order = { ...sizeOfSet(set), seed: set.seed + index, level, maxClue: set.maxClue };
    let made: AnsweredPuzzle | null = null;
    for (const keyOf of keys) made ??= unseenPuzzle(order, seen, keyOf);
    if (!made) break;
    for (const keyOf of keys) seen.add(keyOf(made.puzzle));
    puzzles.push({ ...made, level });
  }
  return puzzles;
}

/** Gives away some digits of the answer, but never the last. */
export function withStarters(
  { puzzle, answer }: AnsweredPuzzle,
  starters: WorksheetSet['starters'],
  seed: number,
): Puzzle {
  const empty = [...puzzle.cells.keys()].filter((cell) => puzzle.cells[cell].given === null);
  const count = Math.min(Math.ceil(empty.length * SHARES_GIVEN[starters]), empty.length - 1);
  return [...drawn(empty, seededRandom(seed))]
    .slice(0, count)
    .reduce((sofar, cell) => withGiven(sofar, cell, answer[cell]), puzzle);
}
