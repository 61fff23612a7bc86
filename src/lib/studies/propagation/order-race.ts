import { seededRandom } from '../../design/random.ts';
import { range } from '../../digits/clue.ts';
import {
  afterStrikes,
  countCandidates,
  countStruck,
  startingCandidates,
  type Candidates,
} from '../../propagate/candidates.ts';
import type { Strike } from '../../propagate/events.ts';
import { strikesOfRevision } from '../../propagate/revise.ts';
import type { Puzzle } from '../../puzzle/model.ts';

/** A board just after a revision. */
export interface Position {
  readonly candidates: Candidates;
  /** The run that was revised, or none at the start. */
  readonly groups: readonly number[];
}

export interface Race {
  readonly clever: readonly Position[];
  readonly random: readonly Position[];
  /** How many candidates each of several more random routes has left, revision by revision. */
  readonly others: readonly (readonly number[])[];
}

/** Chooses a run, given how many candidates each would strike. */
type Chooser = (yields: readonly number[]) => number;

const greedily: Chooser = (yields) => yields.indexOf(Math.max(...yields));

/** A blind chooser may well pick a run that has nothing to strike. */
function blindly(seed: number): Chooser {
  const random = seededRandom(seed);
  return ({ length }) => random.below(length);
}

function routeToFixpoint(puzzle: Puzzle, choose: Chooser): Position[] {
  let candidates: Candidates = startingCandidates(puzzle);
  const route: Position[] = [{ candidates, groups: [] }];
  function strikesOf(run: number): Strike[] {
    const strikes = strikesOfRevision(puzzle, candidates, run, 'union');
    if (!strikes) throw new Error('A race needs a puzzle that has a solution.');
    return strikes;
  }
  for (;;) {
    const yields = puzzle.runs.map((_, run) => countStruck(strikesOf(run)));
    if (!yields.some(Boolean)) return route;
    const run = choose(yields);
    candidates = afterStrikes(candidates, strikesOf(run));
    route.push({ candidates, groups: [run] });
  }
}

/** Routes to the union rule's fixpoint: one that always strikes the most it can, and many by chance. */
export function raceToFixpoint(puzzle: Puzzle, seed: number, otherCount: number): Race {
  return {
    clever: routeToFixpoint(puzzle, greedily),
    random: routeToFixpoint(puzzle, blindly(seed)),
    others: range(1, otherCount).map((other) =>
      routeToFixpoint(puzzle, blindly(seed + other)).map(({ candidates }) =>
        countCandidates(candidates),
      ),
    ),
  };
}
