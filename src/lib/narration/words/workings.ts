import { groupsThrough, type Puzzle, type Solution } from '../../puzzle/model.ts';
import { groupName } from './names.ts';
import { strong } from './numbers.ts';
import { capitalised, say, type Sentence } from './sentence.ts';

/** A filled run as its sum, with one cell's digit picked out. */
export function describeSum(
  puzzle: Puzzle,
  answer: Solution,
  run: number,
  cell?: number,
): Sentence {
  const terms = puzzle.runs[run].cells.flatMap(
    (each, place) =>
      say`${place > 0 ? '\u00a0+\u00a0' : ''}${each === cell ? strong(answer[each]) : answer[each]}`,
  );
  return say`${groupName(puzzle, run)} is ${terms}`;
}

export function describeBothSums(puzzle: Puzzle, answer: Solution, cell: number): Sentence {
  const [across, down] = groupsThrough(puzzle, cell).map((run) =>
    describeSum(puzzle, answer, run, cell),
  );
  return capitalised(say`${across}, and ${down}. The ${strong(answer[cell])} counts in both.`);
}
