import { findCovers, type CoverEvent } from './algorithm-c.ts';
import { SEARCH_BUDGET } from './count.ts';
import type { Cover, CoverProblem } from './problem.ts';

/** An option taken, or a dead end. */
export interface LegStep {
  /** The item being covered, and how many options it had. */
  readonly item: number;
  readonly options: number;
  /** Null at a dead end. */
  readonly option: number | null;
  /** How many options were given back on the way here. */
  readonly undone: number;
}

/** The part of Algorithm C's search that leads from one cover to the next. */
export interface Leg {
  /** Of the cover that it looks for, from 1. */
  readonly number: number;
  /** The cover before, or nothing for the first leg. */
  readonly from: Cover;
  readonly steps: readonly LegStep[];
  /** How many more steps there were than could be kept. */
  readonly skipped: number;
  readonly ending: Cover | 'exhausted' | 'out of budget';
  /** The options taken since the search began. */
  readonly tries: number;
}

const MOST_STEPS = 20_000;

/** Enough for a small problem, and quick enough for a page. */
export const QUICK_BUDGET = 2000;

/**
 * Searches from the start, and keeps only the leg to one cover, so memory does not grow with the search.
 * If the search ends before that leg begins, this is its last.
 */
export function recordLeg(
  problem: CoverProblem,
  wanted: number,
  budget: number = SEARCH_BUDGET,
  mostSteps: number = MOST_STEPS,
): Leg {
  const chosen: number[] = [];
  const choices: Pick<LegStep, 'item' | 'options'>[] = [];
  let steps: LegStep[] = [];
  let from: Cover = [];
  let cover: Cover | undefined;
  let [number, skipped, undone] = [1, 0, 0];

  function note(option: number | null): void {
    const { item, options } = choices[chosen.length];
    if (steps.length < mostSteps) steps.push({ item, options, option, undone });
    else skipped++;
    if (option !== null) chosen.push(option);
    undone = 0;
  }

  function observer(event: CoverEvent): void {
    if (event.type === 'choose') {
      choices[chosen.length] = event;
      if (event.options === 0) note(null);
    } else if (event.type === 'take') {
      note(event.option);
    } else if (event.type === 'untake') {
      chosen.pop();
      undone++;
    } else if (number === wanted) {
      cover = [...chosen];
    } else {
      [number, from, steps, skipped] = [number + 1, [...chosen], [], 0];
    }
  }

  const options = { limit: wanted, budget, observer, keepsCovers: false };
  const { finished, nodes } = findCovers(problem, options);
  const ending = cover ?? (finished ? 'exhausted' : 'out of budget');
  return { number, from, steps, skipped, ending, tries: nodes };
}

/** The options in force once so many steps of a leg are done. */
export function chosenAfter({ from, steps }: Leg, count: number): Cover {
  const chosen = [...from];
  for (const { option, undone } of steps.slice(0, count)) {
    chosen.length -= undone;
    if (option !== null) chosen.push(option);
  }
  return chosen;
}
