import { isSingle, lowest, only, sizeOf, type DigitSet } from '../digits/digit-set.ts';
import { answerOf, type Candidates } from '../propagate/candidates.ts';
import { Engine, type EngineOptions } from '../propagate/engine.ts';
import type { Puzzle, Solution } from '../puzzle/model.ts';
import type { SearchLimits, SearchResult } from './result.ts';

export interface Guess {
  readonly cell: number;
  readonly digit: number;
}

/** A position that the search reached: a guess, and what propagation made of it. */
export interface SearchNode {
  /** The number of guesses in force. */
  readonly depth: number;
  /** Null at the root. */
  readonly guess: Guess | null;
  readonly outcome: 'stalled' | 'solved' | 'contradiction';
  readonly candidates: Candidates;
  readonly failedGroup: number;
}

// #region fewest
function fewestCandidates(candidates: Candidates): number {
  let best = -1;
  let fewest = Infinity;
  for (let cell = 0; cell < candidates.length && fewest > 2; cell++) {
    const size = sizeOf(candidates[cell]);
    if (size > 1 && size < fewest) [best, fewest] = [cell, size];
  }
  return best;
}
// #endregion

/** Each gives the cell to guess at, or -1 if every cell is settled. */
const BRANCHING = {
  first: (candidates: Candidates): number => candidates.findIndex((set) => !isSingle(set)),
  fewest: fewestCandidates,
};
export type Branching = keyof typeof BRANCHING;
export type CellChooser = (candidates: Candidates) => number;

export interface PlainSearchOptions extends SearchLimits, EngineOptions {
  readonly branching?: Branching | CellChooser;
  readonly onNode?: (node: SearchNode) => void;
}

interface Choice {
  readonly cell: number;
  readonly mark: number;
  untried: DigitSet;
}

/** Propagates, guesses when that stalls, and backs up from contradictions. */
export function plainSearch(
  puzzle: Puzzle,
  { limit, budget = Infinity, branching = 'fewest', onNode, ...options }: PlainSearchOptions,
): SearchResult {
  const engine = new Engine(puzzle, options);
  const { candidates } = engine;
  const chooseCell = typeof branching === 'string' ? BRANCHING[branching] : branching;
  const solutions: Solution[] = [];
  // A stack of our own: a large grid can need more guesses than the call stack has room for.
  const choices: Choice[] = [];
  let guess: Guess | null = null;
  let guesses = 0;

  // #region loop
  engine.enqueueAll();
  while (solutions.length < limit) {
    if (engine.revisions >= budget)
      return { solutions, finished: false, guesses, revisions: engine.revisions };
    if (guess) {
      engine.narrow(guess.cell, only(guess.digit));
      guesses++;
    }
    const isConsistent = engine.settle();
    const cell = isConsistent ? chooseCell(candidates) : -1;
    const outcome = cell >= 0 ? 'stalled' : isConsistent ? 'solved' : 'contradiction';
    onNode?.({
      depth: choices.length,
      guess,
      outcome,
      candidates: [...candidates],
      failedGroup: engine.failedGroup,
    });
    if (outcome === 'solved') solutions.push(answerOf(candidates));
    if (outcome === 'stalled')
      choices.push({ cell, mark: engine.mark(), untried: candidates[cell] });

    while (choices.at(-1)?.untried === 0) choices.pop();
    const choice = choices.at(-1);
    if (!choice) break;
    guess = { cell: choice.cell, digit: lowest(choice.untried) };
    choice.untried &= ~only(guess.digit);
    engine.undoTo(choice.mark);
  }
  return { solutions, finished: true, guesses, revisions: engine.revisions };
  // #endregion
}
