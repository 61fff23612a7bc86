import { DIGITS } from '../digits/digit-set.ts';
import {
  cluesAfterDigitChange,
  groupRepeating,
  valueIn,
  withClue,
  withClues,
} from '../puzzle/clues.ts';
import { withGiven } from '../puzzle/edit.ts';
import { groupsThrough, type Puzzle, type Solution } from '../puzzle/model.ts';
import { strongSearch } from '../search/strong-search.ts';
import { differingCells } from '../search/rivals.ts';
import { VERDICT_BUDGET } from '../search/verdict.ts';
import { SETUP_PER_CELL } from './doubts.ts';

const BUDGET_PER_TEST = 20_000;
const MOST_FIXES = 4;

/** The changes that bear on some cells, gentlest first: a missing clue, a digit's two clues, then a given. */
function* changesAt(
  puzzle: Puzzle,
  solutions: readonly Solution[],
  cells: readonly number[],
): Generator<Puzzle> {
  const pairs = solutions.flatMap((answer) =>
    cells.map((cell) => ({ answer, cell, groups: groupsThrough(puzzle, cell) })),
  );
  for (const { answer, groups } of pairs) {
    for (const run of groups.slice(0, 2).filter((each) => puzzle.runs[each].clue === null))
      yield withClue(puzzle, run, valueIn(puzzle.runs[run], answer));
  }
  for (const { answer, cell } of pairs.filter(({ groups }) => groups.length === 2)) {
    for (const digit of DIGITS.filter(
      (each) => each !== answer[cell] && groupRepeating(puzzle, answer, cell, each) === undefined,
    )) {
      yield withClues(puzzle, cluesAfterDigitChange(puzzle, cell, digit - answer[cell]));
    }
  }
  for (const { answer, cell } of pairs) yield withGiven(puzzle, cell, answer[cell]);
}

/** Puzzles one small change away from an ambiguous one, each checked to have exactly one solution. */
export function uniquenessFixes(
  puzzle: Puzzle,
  solutions: readonly [Solution, Solution],
): Puzzle[] {
  const fixes = new Map<string, Puzzle>();
  let work = 0;
  // A change that leaves these two solutions alone cannot make it unique, so only their differences are tried.
  for (const changed of changesAt(puzzle, solutions, differingCells(...solutions))) {
    const {
      solutions: found,
      finished,
      revisions,
    } = strongSearch(changed, { limit: 2, budget: BUDGET_PER_TEST });
    if (finished && found.length === 1) fixes.set(JSON.stringify(changed), changed);
    work += revisions + SETUP_PER_CELL * puzzle.cells.length;
    if (fixes.size === MOST_FIXES || work > VERDICT_BUDGET) break;
  }
  return [...fixes.values()];
}
