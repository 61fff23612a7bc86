import type { Frame } from '../../../lib/narration/story/story.ts';
import { groupName } from '../../../lib/narration/words/names.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { cluesOf, type Clues } from '../../../lib/puzzle/clues.ts';
import { findRun } from '../../../lib/puzzle/lookup.ts';
import type { Puzzle, Solution } from '../../../lib/puzzle/model.ts';

/** A press that the board invites, while it has the clues `from`. */
export interface Dare {
  readonly label: string;
  readonly from: Clues;
  readonly to: Clues;
  /** The runs whose clues it raises. */
  readonly runs: readonly number[];
}

export interface Opening {
  readonly puzzle: Puzzle;
  readonly frame: Frame;
  readonly dares: readonly Dare[];
}

function raising(from: Clues, runs: readonly number[], label: string): Dare {
  const to = from.map((clue, run) => (clue !== null && runs.includes(run) ? clue + 1 : clue));
  return { label, from, to, runs };
}

/** Two clues raised together leave a new solution. One raised alone cannot. */
export function openingOf({ puzzle, answer }: { puzzle: Puzzle; answer: Solution }): Opening {
  const pair = ['11 across', '9 down'].map((name) => findRun(puzzle, name));
  const lone = puzzle.runs.findLastIndex(({ kind, clue }) => kind === 'down' && clue === 7);
  const both = raising(cluesOf(puzzle), pair, 'Raise both clues');
  const [across, down] = pair.map((run) => groupName(puzzle, run));
  return {
    puzzle,
    dares: [both, raising(both.to, [lone], 'Now raise just one')],
    frame: {
      title: 'A solved Kakuro',
      sentence: say`Each run of white cells adds up to its clue, with no digit twice. What if ${across} and ${down} were each one more?`,
      candidates: candidatesOfAnswer(answer),
      groups: pair,
    },
  };
}
