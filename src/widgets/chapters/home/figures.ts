import { groupName } from '../../../lib/narration/words/names.ts';
import { arithmetic, strong } from '../../../lib/narration/words/numbers.ts';
import { say } from '../../../lib/narration/words/sentence.ts';
import { candidatesOfAnswer } from '../../../lib/propagate/candidates.ts';
import { valueIn } from '../../../lib/puzzle/clues.ts';
import { findRun } from '../../../lib/puzzle/lookup.ts';
import { type Entries } from '../../kit/catalogue/entry.ts';
import { puzzleFigure, storyEntry } from '../../kit/catalogue/puzzle-figure.ts';

export const FIGURES: Entries = {
  hero: puzzleFigure({
    title: 'Change a clue',
    caption: 'Any clue can be changed, and the news travels from run to run.',
    view: () => import('./OpeningBoard.view.tsx'),
    props: ({ answeredNamed }) => {
      const { puzzle, answer } = answeredNamed('home');
      const invite = findRun(puzzle, '11 across');
      const run = puzzle.runs[invite];
      const sum = arithmetic(
        run.cells.map((cell) => answer[cell]),
        '+',
      );
      const clue = valueIn(run, answer);
      return {
        puzzle,
        invite,
        dare: `Raise ${clue} to ${clue + 1}`,
        frame: {
          title: 'A solved Kakuro',
          sentence: say`Each run of white cells adds up to its clue, with no digit twice. Here ${groupName(puzzle, invite)} is ${sum}. What if that clue were ${strong(clue + 1)}?`,
          candidates: candidatesOfAnswer(answer),
          groups: [invite],
        },
      };
    },
    ...storyEntry,
  }),
};
