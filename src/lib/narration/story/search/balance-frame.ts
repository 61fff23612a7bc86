import { has, only } from '../../../digits/digit-set.ts';
import { startingCandidates } from '../../../propagate/candidates.ts';
import type { Puzzle } from '../../../puzzle/model.ts';
import { balanceOf, totalsOf } from '../../../puzzle/regions.ts';
import { cellName, groupName } from '../../words/names.ts';
import { counted, numeral, strong } from '../../words/numbers.ts';
import { capitalised, plainText, prompt, say } from '../../words/sentence.ts';
import type { Frame } from '../story.ts';

/** What the totals of some chosen runs say about the cells that they do not share. */
export function balanceFrame(puzzle: Puzzle, runs: readonly number[]): Frame {
  const candidates = startingCandidates(puzzle);
  const { across, down } = totalsOf(puzzle, runs) ?? { across: 0, down: 0 };
  const { acrossOnly, downOnly, both } = balanceOf(puzzle, runs);
  const left = [...acrossOnly, ...downOnly];
  const base = { candidates, groups: runs };
  const sums = say`The chosen across clues make ${strong(across)}, and the down clues ${strong(down)}.`;

  if (runs.length === 0)
    return {
      ...base,
      title: 'Nothing chosen',
      sentence: prompt('Choose clues whose runs cover nearly the same cells.'),
    };
  const unclued = runs.find((run) => puzzle.runs[run].clue === null);
  if (unclued !== undefined) {
    return {
      ...base,
      title: 'No total',
      sentence: say`Nothing says what ${groupName(puzzle, unclued)} adds up to, so it cannot be counted.`,
    };
  }
  if (left.length === 0 && across !== down) {
    return {
      ...base,
      title: 'Contradiction',
      sentence: say`${sums} They cover the same cells, so they would have to be equal. There is no solution.`,
      outcome: 'contradiction',
    };
  }
  if (left.length === 0) {
    return {
      ...base,
      title: 'All cancelled',
      sentence: say`${sums} They cover the very same cells, so that tells us nothing new.`,
    };
  }
  if (left.length > 1) {
    const cancelled =
      both.length === 0
        ? 'no cell is counted both ways yet'
        : `${counted(both.length, 'cell is', 'cells are')} counted both ways and ${both.length === 1 ? 'cancels' : 'cancel'}`;
    return {
      ...base,
      title: plainText(capitalised(`${counted(left.length, 'cell')} left over`)),
      sentence: capitalised(`${cancelled}, which leaves ${counted(left.length, 'cell')} over.`),
    };
  }
  const [larger, smaller] = acrossOnly.length === 1 ? [across, down] : [down, across];
  const digit = larger - smaller;
  const lead = say`Everything cancels but ${cellName(puzzle, left[0])}, so it`;
  const working = say`${larger}\u00a0−\u00a0${smaller}\u00a0=\u00a0${strong(numeral(digit).replace('-', '−'))}`;
  const isDigit = digit >= 1 && digit <= 9;
  if (!isDigit || !has(candidates[left[0]], digit)) {
    const snag = isDigit
      ? `It is given as ${puzzle.cells[left[0]].given}`
      : 'No cell can hold that';
    return {
      ...base,
      title: 'Contradiction',
      sentence: say`${lead} would be ${working}. ${snag}, so there is no solution.`,
      cells: left,
      outcome: 'contradiction',
    };
  }
  return {
    ...base,
    title: 'One cell left over',
    sentence: say`${lead} is ${working}.`,
    candidates: candidates.with(left[0], only(digit)),
    cells: left,
    outcome: 'solved',
  };
}
