import { isSameClue, setsOfClue, type Clue } from '../digits/clue.ts';
import { MAX_LENGTH, MAX_SUM } from '../digits/sum-table.ts';
import { dualClue, leftOutClue } from '../digits/symmetry.ts';
import type { Prediction } from './prediction.ts';
import { clueName } from './words/clues.ts';
import { counted, inWords } from './words/numbers.ts';

/** Which clue the unused digits make. The wrong answers come of flipping. */
export function leftOutQuestion(clue: Clue): Prediction {
  const right = leftOutClue(clue);
  const because = (guess: Clue): string => {
    if (guess.length !== right.length)
      return `Count the empty places in a row: ${inWords(clue.length)} digits are taken, out of ${inWords(MAX_LENGTH)}.`;
    if (guess.sum !== right.sum)
      return `The length is right. But all nine digits add up to ${MAX_SUM}, and ${clue.sum} of that is taken.`;
    return `Each set leaves ${counted(right.length, 'digit')} that add up to ${MAX_SUM} − ${clue.sum} = ${right.sum}. So ${clueName(right)} has ${counted(setsOfClue(right).length, 'set')} too.`;
  };
  return {
    question: `Each row is a set of ${clueName(clue)}. Which clue do its empty places make?`,
    answers: [dualClue(clue), dualClue(right), right].map((guess) => ({
      label: clueName(guess),
      isRight: isSameClue(guess, right),
      because: because(guess),
    })),
  };
}
