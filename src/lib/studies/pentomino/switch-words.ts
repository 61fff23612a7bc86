import { counted } from '../../narration/words/numbers.ts';
import { list, say, type Sentence } from '../../narration/words/sentence.ts';
import type { Verdict } from '../../search/verdict.ts';

/** What becomes of a puzzle with the cages of these names lifted off it. */
export function describeLifted(
  names: readonly string[],
  cages: number,
  verdict: Verdict | undefined,
): Sentence {
  const which = names.length > 3 ? counted(names.length, 'cage') : list(names);
  const lead =
    names.length === 0
      ? say`With all ${counted(cages, 'cage')} on the board`
      : say`Without ${names.length === 1 ? 'cage ' : ''}${which}`;
  switch (verdict?.kind) {
    case 'one':
      return say`${lead}, the clues decide every digit.`;
    case 'several':
      return say`${lead}, nothing decides between the two digits in each yellow cell.`;
    case 'none':
      return say`${lead}, these clues have no solution.`;
    default:
      return say`${lead}…`;
  }
}
