import { dualClue, dualDigit } from '../../digits/symmetry.ts';
import { cluedFrom, type Clues } from '../../puzzle/clues.ts';
import type { AnsweredPuzzle, Puzzle } from '../../puzzle/model.ts';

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

/** Whether flipping a solution always gives a solution of the same puzzle. */
export function isSelfDual({ runs, cells, cages }: Puzzle): boolean {
  const keepsClue = runs.every(
    ({ clue, cells: { length } }) => clue === null || dualClue({ sum: clue, length }).sum === clue,
  );
  return keepsClue && cages.length === 0 && cells.every(({ given }) => given === null);
}
