import type { Solution } from '../puzzle/model.ts';
import type { Verdict } from './verdict.ts';

/** The cells in which two solutions disagree. */
export function differingCells(first: Solution, second: Solution): number[] {
  return [...first.keys()].filter((cell) => first[cell] !== second[cell]);
}

/** The same verdict. If it shows two solutions, the first is now one that the reader already has. */
export function ledBy(verdict: Verdict, answer: Solution): Verdict {
  if (verdict.kind !== 'several') return verdict;
  const [first, second] = verdict.solutions;
  const rival = differingCells(answer, first).length > 0 ? first : second;
  return { kind: 'several', solutions: [answer, rival] };
}
