import { cluedFrom, valueIn } from '../puzzle/clues.ts';
import { groupsByCell, groupsOf, type Puzzle, type Solution } from '../puzzle/model.ts';
import { strongSearch } from '../search/strong-search.ts';
import { verdictOf } from '../search/verdict.ts';
import { Workbench, type Doubt } from './draft.ts';
import { seededRandom, type Random } from './random.ts';
import { accepts, repair, sharpen } from './repair.ts';

export interface UniqueProgress {
  readonly phase: 'repairing' | 'winning-back';
  /** How much of the phase is done, from 0 to 1. */
  readonly share: number;
}

export interface UniqueOptions {
  /** In a workbench's `work` for each phase, so that a puzzle gets the same result on every machine. */
  readonly budget?: number;
  readonly onProgress?: (progress: UniqueProgress) => void;
}

const BUDGET = 10_000_000;
/** What a changed clue costs, in candidates, in each round of repair. The last rounds pay no heed to the old clues. */
const PRICES = [4, 2, 1, 0, 0, 0];
/** Search is tried only on drafts with at most `mostSpare` candidates to spare. */
const WINNING = { changesPerCell: 400, price: 12, temperature: 5, mostSpare: 120 };
const PROOF_BUDGET = 2_000;
/** After this many changes the wandering starts again from the best answer so far. */
const CHANGES_PER_WALK = 1000;

interface Draft extends Doubt {
  readonly answer: Solution;
  readonly broken: readonly number[];
}

/** The groups whose clue an answer breaks. */
function brokenBy({ groups }: Workbench, answer: Solution): number[] {
  const broken: number[] = [];
  groups.forEach((group, index) => {
    if (group.clue !== null && group.clue !== valueIn(group, answer)) broken.push(index);
  });
  return broken;
}

/** Every clue read off an answer, except that a blank one-cell run stays blank. */
function reclued(puzzle: Puzzle, answer: Solution): Puzzle {
  const clued = cluedFrom(puzzle, answer);
  const runs = puzzle.runs.map((run, index) =>
    run.cells.length === 1 && run.clue === null ? run : clued.runs[index],
  );
  return { ...clued, runs };
}

/** A cell that stands alone can be fixed only by a clue of its own. */
function withLoneCellsClued(puzzle: Puzzle, answer: Solution): Puzzle {
  const [groups, groupsAt] = [groupsOf(puzzle), groupsByCell(puzzle)];
  const isLone = (cell: number): boolean =>
    puzzle.cells[cell].given === null &&
    groupsAt[cell].every(
      (group) => groups[group].cells.length === 1 && groups[group].clue === null,
    );
  const runs = puzzle.runs.map((run) =>
    run.kind === 'across' && isLone(run.cells[0]) ? { ...run, clue: valueIn(run, answer) } : run,
  );
  return { ...puzzle, runs };
}

function isProvedUnique(puzzle: Puzzle): boolean {
  const { solutions, finished } = strongSearch(puzzle, { limit: 2, budget: PROOF_BUDGET });
  return finished && solutions.length === 1;
}

/** Repairs in rounds, each from the best draft of the last and with less regard for the old clues. */
function repairGently(
  bench: Workbench,
  start: Solution,
  random: Random,
  { budget, onProgress }: Required<UniqueOptions>,
): Solution | null {
  let [draft, share] = [start, 0];
  for (const [round, price] of PRICES.entries()) {
    const limit = (budget * (round + 1)) / PRICES.length;
    const unique = repair(
      bench,
      price > 0 ? draft : sharpen(bench, draft, bench.doubtIn(draft).openCells, random),
      random,
      (answer, { openCells }) => {
        draft = answer;
        share = Math.max(share, 1 - openCells.length / start.length);
        onProgress({ phase: 'repairing', share });
      },
      {
        price: (answer) => price * brokenBy(bench, answer).length,
        isSpent: () => bench.work > limit,
      },
    );
    if (unique) return unique;
  }
  return null;
}

/** Wanders from a unique answer, through doubtful ones if need be, to the unique one that breaks fewest clues. */
function winBack(
  puzzle: Puzzle,
  bench: Workbench,
  start: Solution,
  random: Random,
  { budget, onProgress }: Required<UniqueOptions>,
): Solution {
  const draftOf = (answer: Solution): Draft => ({
    answer,
    broken: brokenBy(bench, answer),
    ...bench.doubtIn(answer),
  });
  let now = draftOf(start);
  let best = { answer: start, broken: now.broken };
  const [changes, spentBefore] = [WINNING.changesPerCell * start.length, bench.work];

  for (let change = 0; best.broken.length > 0; change++) {
    const share = Math.max(change / changes, (bench.work - spentBefore) / budget);
    if (share >= 1) break;
    if (change % CHANGES_PER_WALK === 0) {
      onProgress({ phase: 'winning-back', share });
      now = draftOf(best.answer);
    }

    const mendsDoubt = now.spare > 0 && (now.broken.length === 0 || random.fraction() < 0.5);
    const group = random.pick(mendsDoubt ? bench.groupsAt[random.pick(now.openCells)] : now.broken);
    const answer = bench.changed(now.answer, random.pick(bench.groups[group].cells), random);
    if (!answer) continue;
    const next = { answer, broken: brokenBy(bench, answer), spare: bench.spareIn(answer) };
    // Propagation alone proves most, but a short search lets more clues stay.
    if (
      next.broken.length < best.broken.length &&
      (next.spare === 0 ||
        (next.spare <= WINNING.mostSpare && isProvedUnique(reclued(puzzle, answer))))
    )
      best = next;
    const worsening =
      next.spare - now.spare + WINNING.price * (next.broken.length - now.broken.length);
    if (accepts(worsening, WINNING.temperature, random)) now = draftOf(answer);
  }
  return best.answer;
}

/**
 * A puzzle with the same squares, givens and cages, as many of the same clues as could be kept, and
 * exactly one solution. Missing clues are filled in. Null if none was found, which does not prove
 * that there is none, or if the puzzle has no solution to start from.
 */
export function makeUnique(
  original: Puzzle,
  { budget = BUDGET, onProgress = () => undefined }: UniqueOptions = {},
): Puzzle | null {
  const verdict = verdictOf(original);
  if (verdict.kind === 'one') return original;
  if (verdict.kind !== 'several') return null;

  const [start] = verdict.solutions;
  const puzzle = withLoneCellsClued(original, start);
  const filledIn = reclued(puzzle, start);
  if (isProvedUnique(filledIn)) return filledIn;

  const [bench, random] = [new Workbench(puzzle, 'exact'), seededRandom(1)];
  const options = { budget, onProgress };
  const unique = repairGently(bench, start, random, options);
  return unique && reclued(puzzle, winBack(puzzle, bench, unique, random, options));
}
