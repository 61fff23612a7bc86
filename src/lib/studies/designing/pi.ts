import { digitsOf } from '../../digits/digit-set.ts';
import { setsWithSum } from '../../digits/sum-table.ts';
import { cluedFrom } from '../../puzzle/clues.ts';
import type { AnsweredPuzzle, Puzzle, Solution } from '../../puzzle/model.ts';
import { Workbench } from '../../design/draft.ts';
import { randomLayout } from '../../design/layout.ts';
import { seededRandom, type Random } from '../../design/random.ts';
import { accepts } from '../../design/repair.ts';

/** The digits of π, cut into sums that runs can have. */
export const PI_CLUES = [3, 14, 15, 9, 26, 5, 35, 8, 9, 7, 9, 32, 38, 4];

const FEWEST_RUNS = 9;
const CHANGES = 4000;
const TEMPERATURE = 2;
/** A repeat in a down run is worse than any amount of doubt. */
const REPEAT_COST = 1000;

/** The answer with one across run filled afresh, keeping its sum. */
function refilled(layout: Puzzle, answer: Solution, run: number, random: Random): Solution {
  const { cells } = layout.runs[run];
  const digits = digitsOf(random.pick(setsWithSum(PI_CLUES[run], cells.length)));
  const next = [...answer];
  for (const cell of cells) [next[cell]] = digits.splice(random.below(digits.length), 1);
  return next;
}

function anneal(layout: Puzzle, runs: readonly number[], random: Random): Solution | null {
  const bench = new Workbench(layout, 'exact');
  const costOf = (answer: Solution): number =>
    REPEAT_COST * answer.filter((_, cell) => !bench.isAllowed(answer, cell)).length ||
    bench.doubtIn(answer).spare;

  let answer = runs.reduce<Solution>(
    (sofar, run) => refilled(layout, sofar, run, random),
    layout.cells.map(() => 0),
  );
  let cost = costOf(answer);
  for (let change = 0; change < CHANGES && cost > 0; change++) {
    const next = refilled(layout, answer, random.pick(runs), random);
    const nextCost = costOf(next);
    if (accepts(nextCost - cost, TEMPERATURE, random)) [answer, cost] = [next, nextCost];
  }
  return cost === 0 ? answer : null;
}

/** A unique puzzle whose across clues, in reading order, spell out π. */
export function makePiPuzzle(seed: number): AnsweredPuzzle {
  const random = seededRandom(seed);
  for (;;) {
    const layout = randomLayout(5 + random.below(3), 6 + random.below(3), random);
    const across = [...layout.runs.keys()].filter((run) => layout.runs[run].kind === 'across');
    const fits =
      across.length >= FEWEST_RUNS &&
      across.every((run) => setsWithSum(PI_CLUES[run], layout.runs[run].cells.length).length > 0);
    const answer = fits && anneal(layout, across, random);
    if (answer) return { puzzle: cluedFrom(layout, answer), answer };
  }
}
