import { isSingle, only } from '../digits/digit-set.ts';
import { candidatesOfAnswer } from '../propagate/candidates.ts';
import { propagate } from '../propagate/propagate.ts';
import { groupsByCell, groupsOf, type Puzzle, type Solution } from '../puzzle/model.ts';
import { strongSearch } from '../search/strong-search.ts';
import { differingCells } from '../search/rivals.ts';
import { VERDICT_BUDGET } from '../search/verdict.ts';
import { patchesOf, type Patch } from './patches.ts';

interface Round {
  /** How many of the open cells nearest to the one under test may change along with it. */
  readonly reach: number;
  readonly budget: number;
}

/** Most doubt is local, so the cheap rounds find most of it. Only a full reach can clear a cell. */
const ROUNDS: readonly Round[] = [
  { reach: 40, budget: 2_000 },
  { reach: 200, budget: 20_000 },
  { reach: Infinity, budget: 20_000 },
  { reach: Infinity, budget: 400_000 },
  { reach: Infinity, budget: VERDICT_BUDGET },
];
/** Setting up a search costs about as much as this many revisions for each cell. */
export const SETUP_PER_CELL = 8;
const WORK_PER_REPORT = 100_000;

export interface Doubts {
  /** The cells that differ between some two solutions. */
  readonly cells: readonly number[];
  /** False if some cell was too hard to judge, so that there may be more. */
  readonly complete: boolean;
}

/** Asks of a patch's cells whether they can differ from one known solution. */
class Inquiry {
  readonly #patch: Patch;
  readonly #answer: Solution;
  readonly #candidates: number[];
  readonly #neighbours: readonly (readonly number[])[];
  readonly #doubted: Set<number>;

  /** `doubted` is shared by all the patches, and holds cells of the whole puzzle. */
  constructor(patch: Patch, whole: Solution, doubted: Set<number>) {
    const groups = groupsOf(patch.puzzle);
    this.#patch = patch;
    this.#doubted = doubted;
    this.#answer = patch.cells.map((cell) => whole[cell]);
    this.#candidates = [...propagate(patch.puzzle).candidates];
    this.#neighbours = groupsByCell(patch.puzzle).map((through) =>
      through.flatMap((group) => groups[group].cells),
    );
  }

  /** Lazy, since one test often decides other cells too. */
  *undecided(): Generator<number> {
    for (const [cell, inWhole] of this.#patch.cells.entries())
      if (!isSingle(this.#candidates[cell]) && !this.#doubted.has(inWhole)) yield cell;
  }

  /** Returns the work that it took. */
  test(cell: number, { reach, budget }: Round): number {
    const free = this.#openCellsNear(cell, reach);
    const candidates = [...candidatesOfAnswer(this.#answer)];
    for (const each of free) candidates[each] = this.#candidates[each];
    candidates[cell] &= ~only(this.#answer[cell]);

    const { solutions, finished, revisions } = strongSearch(this.#patch.puzzle, {
      limit: 1,
      budget: budget + this.#patch.groups.length,
      candidates,
    });
    for (const each of solutions.flatMap((other) => differingCells(this.#answer, other)))
      this.#doubted.add(this.#patch.cells[each]);
    if (solutions.length === 0 && finished && free.size < reach)
      this.#candidates[cell] = only(this.#answer[cell]);
    return revisions + SETUP_PER_CELL * candidates.length;
  }

  #openCellsNear(first: number, reach: number): Set<number> {
    const near = new Set([first]);
    for (const cell of near) {
      if (near.size >= reach) break;
      for (const next of this.#neighbours[cell])
        if (!isSingle(this.#candidates[next])) near.add(next);
    }
    return near;
  }
}

/** A long count reports the cells that it has found so far. */
export function cellsInDoubt(
  puzzle: Puzzle,
  [first, second]: readonly [Solution, Solution],
  report: (cells: readonly number[]) => void,
): Doubts {
  const doubted = new Set(differingCells(first, second));
  const inquiries = patchesOf(puzzle).map((patch) => new Inquiry(patch, first, doubted));
  let [work, reported] = [0, 0];
  for (const round of ROUNDS) {
    for (const inquiry of inquiries) {
      for (const cell of inquiry.undecided()) {
        work += inquiry.test(cell, round);
        if (work < WORK_PER_REPORT || doubted.size === reported) continue;
        [work, reported] = [0, doubted.size];
        report([...doubted]);
      }
    }
  }
  return {
    cells: [...doubted],
    complete: inquiries.every((inquiry) => inquiry.undecided().next().done),
  };
}
