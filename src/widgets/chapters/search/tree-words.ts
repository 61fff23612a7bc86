import { sizeOf } from '../../../lib/digits/digit-set.ts';
import { counted, inWords, numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { say, type Sentence } from '../../../lib/narration/words/sentence.ts';
import { countOpenCells } from '../../../lib/propagate/candidates.ts';
import type { TreeSize } from '../../../lib/studies/search/comparison.ts';

/** How a search begins, and how large it grows. */
export function describeTree({ root, firstGuess, nodes, finished }: TreeSize): Sentence {
  if (firstGuess === null) {
    return root.outcome === 'solved'
      ? say`This rule solves the puzzle with no guess, so its tree is a single node.`
      : say`This rule meets a contradiction with no guess, so its tree is a single node.`;
  }
  const open = counted(countOpenCells(root.candidates), 'cell');
  const ways = inWords(sizeOf(root.candidates[firstGuess]));
  return say`The rule leaves ${open} open. The first guess, in yellow, can go ${ways} ways. The search ${finished ? 'takes' : 'gives up after'} ${strong(numeral(nodes))} nodes.`;
}
