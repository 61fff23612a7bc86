import { changedGroups } from '../../../lib/puzzle/changes.ts';
import { cluesAfterDigitChange, withClues, type Clues } from '../../../lib/puzzle/clues.ts';
import type { Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import type { Spot } from '../page/channel.ts';

/** The clues after one of the reader's changes. */
export interface Edit {
  readonly clues: Clues;
  /** One clue for each cage. Without it the cages are as in the original. */
  readonly cages?: readonly number[];
  /** What was changed; null for a return to the original. */
  readonly spot: Spot | null;
  /** The answer that the reader made, if the change was to one of its digits. */
  readonly answer?: Solution;
}

/** Oldest first. The last is in force. */
export type Edits = readonly Edit[];

/** Changes in a row to one clue or cell count as one, which keeps links short. */
export function withEdit(edits: Edits, edit: Edit): Edits {
  return [...(edits.at(-1)?.spot === edit.spot ? edits.slice(0, -1) : edits), edit];
}

/** The puzzle as an edit leaves it: the very same object if no clue differs. */
export function puzzleAfter(original: Puzzle, edit: Edit | undefined): Puzzle {
  if (!edit) return original;
  const cages = original.cages.map((cage, index) => ({
    ...cage,
    clue: edit.cages?.[index] ?? cage.clue,
  }));
  const edited = { ...withClues(original, edit.clues), cages };
  return changedGroups(original, edited).length > 0 ? edited : original;
}

/** A run's clue can be erased with null, but a cage keeps its own. */
export function clueEdit(puzzle: Puzzle, group: number, clue: number | null): Edit {
  const clues = puzzle.runs.map((run, index) => (index === group ? clue : run.clue));
  const cages = puzzle.cages.map((cage, index) =>
    puzzle.runs.length + index === group ? (clue ?? cage.clue) : cage.clue,
  );
  return { clues, ...(cages.length > 0 && { cages }), spot: `group:${group}` };
}

export function digitEdit(puzzle: Puzzle, answer: Solution, cell: number, digit: number): Edit {
  return {
    clues: cluesAfterDigitChange(puzzle, cell, digit - answer[cell]),
    spot: `cell:${cell}`,
    answer: answer.with(cell, digit),
  };
}

/** A puzzle, with the forms that it had on the way from its original. */
export interface Lineage {
  readonly puzzle: Puzzle;
  /** The original, then the puzzle as each of the latest edits found it. */
  readonly earlier: readonly Puzzle[];
  /** The one in force. */
  readonly edit: Edit | undefined;
}

export const MOST_EARLIER = 12;

export function lineageOf(original: Puzzle, edits: Edits): Lineage {
  const between = edits.slice(-MOST_EARLIER, -1).map((edit) => puzzleAfter(original, edit));
  const edit = edits.at(-1);
  return { puzzle: puzzleAfter(original, edit), earlier: [original, ...between], edit };
}
