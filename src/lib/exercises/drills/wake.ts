import { DIGITS, setOf } from '../../digits/digit-set.ts';
import { cellName, groupName } from '../../narration/words/names.ts';
import { counted, digitList } from '../../narration/words/numbers.ts';
import { capitalised, list, say, type Sentence } from '../../narration/words/sentence.ts';
import type { Candidates } from '../../propagate/candidates.ts';
import type { Strike } from '../../propagate/events.ts';
import { strikesOfRevision } from '../../propagate/revise.ts';
import { groupsThrough, type AnsweredPuzzle, type Puzzle } from '../../puzzle/model.ts';
import { firstWorthAsking, sample, type Drill } from './drill.ts';

/** A drill whose choices are runs. */
export interface WakeDrill extends Drill {
  readonly puzzle: Puzzle;
  /** As they stood before the revision. */
  readonly candidates: Candidates;
  readonly revised: number;
  readonly strikes: readonly Strike[];
  /** The strikes in words, for a reader who cannot see them. */
  readonly struck: Sentence;
}

/** Which runs does a revision put in the queue? Some run that crosses it always stays asleep. */
export function wakeDrill(seed: number, boards: readonly AnsweredPuzzle[]): WakeDrill {
  const { puzzle, answer: digits } = boards[seed % boards.length];
  const name = (run: number): Sentence => groupName(puzzle, run);
  const choices = [...puzzle.runs.keys()];
  return firstWorthAsking(seed, (random) => {
    const candidates = digits.map((digit) => setOf([digit, ...sample(DIGITS, 2, random)]));
    const revised = random.pick(choices);
    const { cells } = puzzle.runs[revised];
    const strikes = strikesOfRevision(puzzle, candidates, revised, 'exact') ?? [];
    if (cells.length < 3 || strikes.length === 0 || strikes.length === cells.length) return null;
    const answer = strikes
      .flatMap(({ cell }) => groupsThrough(puzzle, cell))
      .filter((run) => run !== revised);
    return {
      puzzle,
      candidates,
      revised,
      strikes,
      struck: say`Struck: ${list(strikes.map(({ cell, digits: lost }) => say`${digitList(lost)} from ${cellName(puzzle, cell)}`))}.`,
      choices,
      answer,
      question: say`The queue is empty, and the exact rule has just revised ${name(revised)}. Mark the clue of every run that wakes.`,
      reason: capitalised(
        say`${counted(strikes.length, 'cell')} lost candidates, so the other run through ${strikes.length === 1 ? 'it' : 'each'} wakes: ${list(answer.map(name))}.`,
      ),
      slip(run) {
        if (answer.includes(run)) return say`You left out ${name(run)}, which has a changed cell.`;
        if (run === revised)
          return say`${name(run)} does not wake itself, as the exact rule leaves it nothing more to strike.`;
        return puzzle.runs[run].cells.some((cell) => cells.includes(cell))
          ? say`${name(run)} crosses the revised run, but at a cell that lost nothing.`
          : say`${name(run)} shares no cell with the revised run.`;
      },
    };
  });
}
