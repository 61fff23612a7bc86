import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { solveAll } from '../../../lib/search/solve.ts';
import { nudgedDigit } from '../../../lib/puzzle/changes.ts';
import { digitEdit, type Edits } from '../../kit/model/edits.ts';
import { touring } from '../../kit/catalogue/puzzle-figure.ts';
import type { AnswerProps } from './CluesFromAnswer.view.tsx';

/** Raises the digit in each cell alone, or lowers it if it can go no higher. */
function digitChanges(puzzle: Puzzle, cells: readonly number[]): Edits {
  const [answer] = solveAll(puzzle, 1);
  return cells.map((cell) => {
    const raised = nudgedDigit(puzzle, answer, cell, 1);
    const digit = raised === answer[cell] ? nudgedDigit(puzzle, answer, cell, -1) : raised;
    return digitEdit(puzzle, answer, cell, digit);
  });
}

/** The parts of an entry for `CluesFromAnswer`. A clicker changes the first digit on show, then the one before. */
export const ANSWER_CHANGED = touring(({ puzzle, start }: AnswerProps) =>
  digitChanges(puzzle, [start, start === 0 ? 1 : start - 1]),
);
