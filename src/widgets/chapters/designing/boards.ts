import { gradeOf, type Grade } from '../../../lib/explain/grade.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { PuzzleShelf } from '../../kit/catalogue/entry.ts';
import type { Preset } from '../../kit/presets.ts';

export interface GradedBoard extends Preset {
  readonly puzzle: Puzzle;
  readonly grade: Grade;
}

/** The five boards to play, easiest first. */
export function gradedBoards({ puzzleNamed }: PuzzleShelf): GradedBoard[] {
  return ['1', '2', '3', '4', '5'].map((label) => {
    const name = `board-${label}`;
    const puzzle = puzzleNamed(name);
    const grade = gradeOf(puzzle);
    if (!grade) throw new Error(`Board ${label} cannot be finished by reasoning.`);
    return { name, label, puzzle, grade };
  });
}
