import { DIGITS, digitsOf, setOf, total } from '../../digits/digit-set.ts';
import { setsWithSum } from '../../digits/sum-table.ts';
import { arithmetic, counted, strong } from '../../narration/words/numbers.ts';
import { list, say, type Sentence } from '../../narration/words/sentence.ts';
import { arrangementsOf } from '../../explain/support.ts';
import { firstWorthAsking, sample, type Drill } from './drill.ts';

const PLACES = ['top', 'middle', 'bottom'];
/** Few enough to find in the head, and to list in a sentence. */
const MOST_WAYS = 3;

export interface Candidate {
  readonly cell: number;
  readonly digit: number;
  readonly name: string;
}

/** A drill whose choices are indices into `candidates`. */
export interface StrikeDrill extends Drill {
  readonly clue: number;
  readonly length: number;
  readonly candidates: readonly Candidate[];
}

const sumText = (way: readonly number[]): Sentence => strong(arithmetic(way, '+'));

/** What does the exact rule strike from a down run? */
export function strikeDrill(seed: number): StrikeDrill {
  return firstWorthAsking(seed, (random) => {
    const cells = PLACES.map(() => setOf(sample(DIGITS, 2 + random.below(3), random)));
    const clue = total(cells.map((digits) => random.pick(digitsOf(digits))));
    const ways = setsWithSum(clue, cells.length).flatMap((set) => arrangementsOf(cells, set));
    const candidates = cells.flatMap((digits, cell) =>
      digitsOf(digits).map((digit) => ({
        cell,
        digit,
        name: `${digit} in the ${PLACES[cell]} cell`,
      })),
    );
    const supports = candidates.map(({ cell, digit }) => ways.find((way) => way[cell] === digit));
    const choices = [...candidates.keys()];
    const answer = choices.filter((choice) => !supports[choice]);
    if (ways.length < 2 || ways.length > MOST_WAYS || answer.length < 2) return null;
    return {
      clue,
      length: cells.length,
      candidates,
      choices,
      answer,
      question: say`Revise ${strong(clue)} down by the exact rule. Mark every candidate that it strikes.`,
      reason: say`There are ${counted(ways.length, 'way')} to fill the run from the top: ${list(ways.map(sumText))}. The ${counted(answer.length, 'candidate')} that they leave unused are struck.`,
      slip(choice) {
        const [{ name }, support] = [candidates[choice], supports[choice]];
        return support
          ? say`You struck the ${name}, but ${sumText(support)} uses it.`
          : say`You kept the ${name}, but no arrangement has it there.`;
      },
    };
  });
}
