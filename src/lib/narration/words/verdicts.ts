import type { Puzzle } from '../../puzzle/model.ts';
import type { Totals } from '../../puzzle/regions.ts';
import type { Count } from '../../search/count.ts';
import type { Miscount } from '../../search/digit-counts.ts';
import { differingCells } from '../../search/rivals.ts';
import type { Obstacle, Verdict } from '../../search/verdict.ts';
import { describeImpossibleClue } from './clashes.ts';
import { anyGroupNoun, groupName } from './names.ts';
import { counted, digitList, inWords, numeral, strong } from './numbers.ts';
import { capitalised, say, type Sentence } from './sentence.ts';

function describeUnequalTotals(puzzle: Puzzle, { runs, across, down }: Totals): Sentence {
  const isWholeGrid = runs.length === puzzle.runs.length;
  const lead = isWholeGrid
    ? say`The`
    : say`In the patch of cells around ${groupName(puzzle, runs[0])}, the`;
  return say`${lead} across clues add up to ${strong(across)} and the down clues to ${strong(down)}. Both count every cell once, so they would have to be equal.`;
}

function describeMiscount(puzzle: Puzzle, { digits, runs, need, room }: Miscount): Sentence {
  const noun = `${puzzle.runs[runs[0]].kind} run`;
  return say`Count the cells that hold ${digitList(digits, 'or')}. In ${counted(runs.length, noun)}, starting with ${groupName(puzzle, runs[0])}, there must be at least ${strong(need)}. The runs that cross there allow at most ${strong(room)}.`;
}

export function describeObstacle(puzzle: Puzzle, obstacle: Obstacle): Sentence {
  switch (obstacle.kind) {
    case 'impossible-clue':
      return describeImpossibleClue(puzzle, obstacle.group);
    case 'repeated-given': {
      const { group, cells } = obstacle;
      const digit = strong(`${puzzle.cells[cells[0]].given}s`);
      return capitalised(
        say`${inWords(cells.length)} ${digit} are given in ${groupName(puzzle, group)}, and no digit may repeat.`,
      );
    }
    case 'unequal-totals':
      return describeUnequalTotals(puzzle, obstacle.totals);
    case 'contradiction':
      return say`The clues${puzzle.cells.some(({ given }) => given !== null) ? ' and givens' : ''} contradict each other: what the others force leaves no way to fill ${groupName(puzzle, obstacle.group)}.`;
    case 'miscount':
      return describeMiscount(puzzle, obstacle.miscount);
    case 'every-guess-fails':
      return say`No single ${anyGroupNoun(puzzle)} is to blame, but every way of going on ends in a contradiction.`;
  }
}

/** The sentence that follows a verdict's title. */
export function describeVerdict(puzzle: Puzzle, verdict: Verdict): Sentence {
  switch (verdict.kind) {
    case 'none':
      return describeObstacle(puzzle, verdict.obstacle);
    case 'one':
      return say`Only one way of filling the grid obeys every clue.`;
    case 'several':
      return say`Here are two. They differ in ${counted(differingCells(...verdict.solutions).length, 'cell')}, and the clues cannot tell them apart.`;
    case 'unfinished':
      return verdict.solutions.length > 0
        ? say`The search found a solution, but reached its limit before it could tell whether there is another.`
        : say`The search reached its limit before it found a solution or ruled one out.`;
  }
}

/** "8", or "at least 1,000" if counting was cut short. */
export function describeCount({ found, isAll }: Count): string {
  return isAll ? numeral(found) : `at least ${numeral(found)}`;
}
