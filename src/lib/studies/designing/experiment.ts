import { cluedFrom } from '../../puzzle/clues.ts';
import { isSolution } from '../../puzzle/check.ts';
import type { Puzzle, Solution } from '../../puzzle/model.ts';
import { plainSearch } from '../../search/plain-search.ts';
import { seededRandom } from '../../design/random.ts';

export interface Experiment {
  readonly layout: Puzzle;
  readonly trials: number;
  readonly seed: number;
}

/** How many of the fills tried had clues with 0, 1, 2 and more solutions. */
export type Tallies = readonly number[];

function* randomFills(layout: Puzzle, seed: number): Generator<Puzzle, never> {
  const random = seededRandom(seed);
  for (;;) {
    // Throwing away fills with a repeat is slow, but makes every good fill equally likely.
    const answer = layout.cells.map(() => 1 + random.below(9));
    if (isSolution(layout, answer)) yield cluedFrom(layout, answer);
  }
}

export interface Specimen {
  readonly puzzle: Puzzle;
  readonly solutions: readonly Solution[];
}

/** The first random fill whose clues have just so many solutions. The layout must have one. */
export function fillWithSolutions(layout: Puzzle, count: number): Specimen {
  const fills = randomFills(layout, 1);
  for (;;) {
    const puzzle = fills.next().value;
    const { solutions } = plainSearch(puzzle, { limit: count + 1 });
    if (solutions.length === count) return { puzzle, solutions };
  }
}

/** Fills a small grid at random, again and again, and counts the solutions of each fill's clues. */
export function runExperiment(
  { layout, trials, seed }: Experiment,
  report: (sofar: Tallies) => void,
): Tallies {
  const fills = randomFills(layout, seed);
  const tallies: number[] = [];
  const snapshot = (): Tallies => Array.from(tallies, (count) => count ?? 0);
  let nextReport = 10;
  for (let done = 0; done < trials;) {
    const { length } = plainSearch(fills.next().value, { limit: Infinity }).solutions;
    tallies[length] = (tallies[length] ?? 0) + 1;
    if (++done < nextReport) continue;
    nextReport += Math.min(nextReport, trials / 25);
    report(snapshot());
  }
  return snapshot();
}
