import type { Puzzle } from '../puzzle/model.ts';
import { blankSheet, movesFrom } from './by-hand.ts';
import { TECHNIQUES, type TechniqueName } from './deduction.ts';
import type { Recording } from './recording.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export interface Grade {
  readonly level: Level;
  /** The hardest technique needed, and how many times. */
  readonly hardest: TechniqueName;
  readonly times: number;
}

/** Trying every filling of a run is medium work now and then, and hard work as a habit. */
const MOST_ARRANGEMENTS_IN_MEDIUM = 2;

const rankOf = (technique: TechniqueName): number => TECHNIQUES.indexOf(technique);

function levelOf(hardest: TechniqueName, times: number): Level {
  if (rankOf(hardest) <= rankOf('remainder')) return 'easy';
  if (rankOf(hardest) < rankOf('arrangement')) return 'medium';
  return hardest === 'arrangement' && times <= MOST_ARRANGEMENTS_IN_MEDIUM ? 'medium' : 'hard';
}

export function gradeOfSteps(techniques: readonly TechniqueName[]): Grade {
  const hardest =
    TECHNIQUES.findLast((technique) => techniques.includes(technique)) ?? TECHNIQUES[0];
  const times = techniques.filter((technique) => technique === hardest).length;
  return { level: levelOf(hardest, times), hardest, times };
}

export function gradeOfRecording({ deductions, ending }: Recording): Grade | null {
  if (ending.status !== 'solved') return null;
  return gradeOfSteps(deductions.map(({ technique }) => technique));
}

/** Null if reasoning alone does not finish the puzzle. */
export function gradeOf(puzzle: Puzzle): Grade | null {
  // Keeping only the names spares a large puzzle the cost of holding every deduction.
  const techniques: TechniqueName[] = [];
  const moves = movesFrom(blankSheet(puzzle));
  let next = moves.next();
  for (; !next.done; next = moves.next()) techniques.push(next.value.deduction.technique);
  return next.value.status === 'solved' ? gradeOfSteps(techniques) : null;
}

/** Negative if the first is easier. */
export function compareGrades(a: Grade, b: Grade): number {
  return rankOf(a.hardest) - rankOf(b.hardest) || a.times - b.times;
}
