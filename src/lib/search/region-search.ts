import { has, isSingle, lowest, only, type DigitSet } from '../digits/digit-set.ts';
import type { Engine } from '../propagate/engine.ts';
import type { Puzzle } from '../puzzle/model.ts';
import { findBridges } from './bridges.ts';
import { crowdedCells, DigitCounts, type Miscount } from './digit-counts.ts';
import type { Flow } from './flow.ts';
import { Guesser } from './guesser.ts';
import { runGraphAround, type RunGraph } from './run-graph.ts';
import { sumFlow } from './sum-flow.ts';
import type { SearchBudget } from './budget.ts';

/** Failures before the first restart. Each restart waits longer, so the search still ends. */
const FIRST_PATIENCE = 50;
const PATIENCE_GROWTH = 1.2;
/** From this restart on, every other try counts digits. */
const FIRST_COUNTING = 5;
/** Bridges are looked for only this many guesses after a failure. Further on, all is going well. */
const NEAR_FAILURE = 8;

/** Ways to narrow some cells, of which every solution takes exactly one. */
interface Choice {
  readonly cells: readonly number[];
  /** The next is last. */
  readonly untried: DigitSet[];
  readonly mark: number;
}

export interface Filled {
  /** Each has a digit for every cell asked about. */
  readonly fillings: number[][];
  /** False if there may be fillings that were wanted and not found. */
  readonly finished: boolean;
}

/** Searches the regions of a stalled puzzle, one at a time. */
export class RegionSearch {
  readonly engine: Engine;
  readonly guesser: Guesser;
  readonly flow: Flow;

  readonly #puzzle: Puzzle;
  readonly #budget: SearchBudget;
  readonly #changed: number[] | undefined;

  /** If the engine's strikes are noted in `changed`, the sums are checked beyond the cells in hand. */
  constructor(puzzle: Puzzle, engine: Engine, budget: SearchBudget, changed?: number[]) {
    this.engine = engine;
    this.guesser = new Guesser(engine.candidates);
    this.flow = sumFlow(puzzle, engine, budget);
    this.#puzzle = puzzle;
    this.#budget = budget;
    this.#changed = changed;
    budget.engines.push(engine);
  }

  /**
   * Up to `limit` ways to fill some open cells. It gives up if so many `tries` find none. The engine is
   * left as it was.
   */
  fill(region: readonly number[], limit: number, tries: number = Infinity): Filled {
    const { engine } = this;
    const start = engine.mark();
    const fillings: number[][] = [];
    let choices: Choice[] = [];
    // Bridges and counts pay only in a region that has proved hard.
    let graph: RunGraph | undefined;
    let counts: DigitCounts | undefined;
    let [restarts, failures, patience] = [0, 0, FIRST_PATIENCE];
    let finished = true;
    let sinceFailure = 0;

    while (fillings.length < limit) {
      finished = restarts < tries && !this.#budget.mustStop();
      if (!finished) break;
      const isSound =
        this.settle(region, sinceFailure < NEAR_FAILURE ? graph : undefined) &&
        !(counts && this.#blames(counts.miscountOfOne()));
      sinceFailure = isSound ? sinceFailure + 1 : 0;
      if (isSound) {
        const choice = (counts && this.#chooseSet(counts)) ?? this.#chooseDigit(region);
        if (choice) {
          choices.push(choice);
          this.#budget.guesses++;
        } else fillings.push(region.map((cell) => lowest(engine.candidates[cell])));
      } else if (++failures > patience && fillings.length > 0) {
        graph ??= runGraphAround(this.#puzzle, engine.candidates, region);
      } else if (failures > patience && choices.length > 1) {
        // An early bad guess can take for ever to disprove, so start again, knowing where the
        // trouble is. Once there are fillings, that would find them a second time.
        [restarts, failures, patience] = [restarts + 1, 0, patience * PATIENCE_GROWTH];
        engine.undoTo(choices[0].mark);
        choices = [];
        if (restarts === tries) continue;
        graph ??= runGraphAround(this.#puzzle, engine.candidates, region);
        const crowded = restarts >= FIRST_COUNTING && !counts ? crowdedCells(engine, region) : [];
        counts = crowded.length > 0 ? new DigitCounts(engine, crowded, this.#budget) : undefined;
        if (restarts === FIRST_COUNTING && counts?.miscountOfAny()) break;
        continue;
      }
      if (!this.#takeNext(choices)) break;
    }
    engine.undoTo(start);
    return { fillings, finished };
  }

  /** Propagates, and checks that the sums can flow. Given the region's graph, it settles bridges too. */
  settle(region: readonly number[], graph?: RunGraph): boolean {
    return this.#settleSums(region) && (!graph || this.#settleBridges(region, graph));
  }

  #settleSums(region: readonly number[]): boolean {
    const { engine, flow } = this;
    if (!engine.settle()) return this.#fail(engine.network.groups[engine.failedGroup].cells);
    this.#budget.cellsScanned += region.length;
    return flow.balance(this.#changed?.splice(0) ?? region) || this.#fail(flow.bottleneck.fence);
  }

  #takeNext(choices: Choice[]): boolean {
    const { engine } = this;
    const choice = choices.at(-1);
    const kept = choice?.untried.pop();
    if (!choice || kept === undefined) return false;
    if (choice.untried.length === 0) choices.pop();
    engine.undoTo(choice.mark);
    for (const cell of choice.cells) engine.narrow(cell, engine.candidates[cell] & kept);
    return true;
  }

  #chooseDigit(region: readonly number[]): Choice | null {
    const cell = this.guesser.chooseCell(region);
    if (cell < 0) return null;
    const digit = this.guesser.chooseDigit(cell, this.flow.amounts[cell]);
    return { cells: [cell], untried: [~digit, digit], mark: this.engine.mark() };
  }

  /** Guesses which set a long run takes, which is what the counts need to know. */
  #chooseSet({ runs, sets }: DigitCounts): Choice | null {
    const { candidates, network } = this.engine;
    let best: Choice | null = null;
    let bestScore = 0;
    runs.forEach((run, index) => {
      if (sets[index].length < 2) return;
      const cells = network.groups[run].cells.filter((cell) => !isSingle(candidates[cell]));
      const score = this.guesser.weightOf(cells) / sets[index].length;
      if (score <= bestScore) return;
      best = { cells, untried: [...sets[index]], mark: this.engine.mark() };
      bestScore = score;
    });
    return best;
  }

  #blames(miscount: Miscount | null): boolean {
    const { groups } = this.engine.network;
    if (miscount) this.#fail(miscount.runs.flatMap((run) => groups[run].cells));
    return miscount !== null;
  }

  /** The totals on either side of a bridge fix its digit, which is the amount that flows over it. */
  #settleBridges(region: readonly number[], graph: RunGraph): boolean {
    const { candidates } = this.engine;
    const { amounts } = this.flow;
    for (;;) {
      this.#budget.cellsScanned += 3 * region.length;
      const bridges = findBridges(graph, candidates, region);
      if (bridges.length === 0) return true;
      for (const cell of bridges) {
        if (!has(candidates[cell], amounts[cell])) return this.#fail([cell]);
        this.engine.narrow(cell, only(amounts[cell]));
      }
      if (!this.#settleSums(region)) return false;
    }
  }

  #fail(culprits: readonly number[]): false {
    this.guesser.blame(culprits);
    return false;
  }
}
