import { setsOfClue, type Clue } from '../../digits/clue.ts';
import { sizeOf, type DigitSet } from '../../digits/digit-set.ts';
import { dualClue, dualDigit } from '../../digits/symmetry.ts';
import { groupName } from '../../narration/words/names.ts';
import { inWords, strong } from '../../narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../narration/words/sentence.ts';
import { cluedFrom, type Clues } from '../../puzzle/clues.ts';
import type { AnsweredPuzzle, Puzzle } from '../../puzzle/model.ts';

/** The set of this clue that shares most digits with another set. It is empty if the clue has none. */
export function likestSet(clue: Clue, other: DigitSet): DigitSet {
  const sets = setsOfClue(clue).toSorted((a, b) => sizeOf(b & other) - sizeOf(a & other));
  return sets.at(0) ?? 0;
}

/** The puzzle whose answer is this one's with every digit d turned into 10 − d. */
export function dualPuzzle({ puzzle, answer }: AnsweredPuzzle): AnsweredPuzzle {
  const flipped = answer.map(dualDigit);
  return { puzzle: cluedFrom(puzzle, flipped), answer: flipped };
}

/** The run clues of the dual. A clue of ten times its length or more has none, and nor has its puzzle. */
export function dualClues({ runs }: Puzzle): Clues | undefined {
  const clues = runs.map(({ clue, cells: { length } }) =>
    clue === null ? null : dualClue({ sum: clue, length }).sum,
  );
  return clues.every((clue) => clue === null || clue > 0) ? clues : undefined;
}

/** What a flip does to the first clue: as a question before any flip, and as a subtraction after one. */
export function describeFlippedPuzzle(puzzle: Puzzle, hasFlipped: boolean): Sentence {
  const duals = dualClues(puzzle);
  if (!duals)
    return say`A clue of ten times its length or more has no dual, so this puzzle cannot be flipped.`;
  const run = duals.findIndex((clue) => clue !== null);
  const dual = duals.at(run) ?? null;
  if (dual === null) return say`A flip takes every digit from 10.`;
  const name = groupName(puzzle, run);
  if (!hasFlipped) return say`A flip takes every digit from 10. What will ${name} become?`;
  const { length } = puzzle.runs[run].cells;
  return say`${capitalised(inWords(length))} digits were each taken from 10, so their sum of ${strong(dual)} was taken from ${10 * length}, leaving ${name}.`;
}

/** Whether flipping a solution always gives a solution of the same puzzle. */
export function isSelfDual({ runs, cells, cages }: Puzzle): boolean {
  const keepsClue = runs.every(
    ({ clue, cells: { length } }) => clue === null || dualClue({ sum: clue, length }).sum === clue,
  );
  return keepsClue && cages.length === 0 && cells.every(({ given }) => given === null);
}
