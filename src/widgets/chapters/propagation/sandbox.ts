import * as v from 'valibot';
import { writeText } from '../../../lib/formats/write-text.ts';
import { STRENGTHS } from '../../../lib/propagate/strength.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { showable } from '../../kit/board/showable.ts';
import { figure } from '../../kit/catalogue/entry.ts';
import { oneOf, orNull } from '../../kit/catalogue/fields.ts';
import { InvalidFigureState } from '../../kit/catalogue/open.ts';
import { byWaveThenSteps, STORY_START, storyFields } from '../../kit/catalogue/story.ts';
import { puzzleLimit } from '../../kit/catalogue/puzzle-limit.ts';

function pastedPuzzle(text: string): Puzzle {
  try {
    return showable(text);
  } catch (error) {
    throw new InvalidFigureState((error as Error).message, { cause: error });
  }
}

export const SANDBOX = figure({
  title: 'Your own puzzle',
  caption: 'Propagation on any puzzle that you paste in. It never leaves your browser.',
  view: () => import('./Sandbox.view.tsx'),
  props({ puzzleNamed }) {
    const puzzle = puzzleNamed('newspaper');
    return { puzzle, text: writeText(puzzle), opening: 3 };
  },
  customPuzzle: puzzleLimit(
    { caption: 'Propagation at any of the three strengths. The clues can be changed.' },
    (puzzle) => ({ text: writeText(puzzle), opening: 0 }),
  ),
  persistence: 'browser',
  work: ['pasted', 'typed', 'edits'],
  unshared: ['typed'],
  // Version 1 started before the first round.
  migrations: [(old) => ({ step: 0, ...old })],
  start: ({ opening }) => ({
    ...STORY_START,
    step: opening,
    pasted: null,
    typed: null,
    strength: 'exact' as const,
    pace: 'round' as const,
  }),
  schema: ({ puzzle }, { pasted }) => ({
    pasted: orNull(v.string()),
    typed: orNull(v.string()),
    ...storyFields(typeof pasted === 'string' ? pastedPuzzle(pasted) : puzzle),
    strength: oneOf(STRENGTHS),
    pace: oneOf(['round', 'strike']),
  }),
  clicker: byWaveThenSteps,
});
