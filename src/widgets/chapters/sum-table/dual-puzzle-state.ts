import { dualDigit } from '../../../lib/digits/symmetry.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { dualClues } from '../../../lib/studies/sum-table/dual.ts';
import { puzzleAfter, type Edits } from '../../kit/model/edits.ts';
import type { PuzzleState } from '../../kit/model/state.ts';

export interface FlipState extends PuzzleState {
  readonly flips: number;
  /** Of the side that is on show. */
  readonly edits: Edits;
}

/** The other side, with the reader's changes flipped too. Null if some clue has no dual. */
export function flipped(
  puzzle: Puzzle,
  { flips, edits }: FlipState,
  by: number = 1,
): FlipState | null {
  const edit = edits.at(-1);
  const clues = dualClues(puzzleAfter(puzzle, edit));
  if (!clues) return null;
  const answer = edit?.answer?.map(dualDigit);
  return {
    flips: flips + by,
    edits: edit ? [{ clues, spot: edit.spot, ...(answer && { answer }) }] : [],
  };
}
