import * as v from 'valibot';
import { writeText } from '../../../lib/formats/write-text.ts';
import { STRENGTHS } from '../../../lib/propagate/strength.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { showable } from '../../kit/board/showable.ts';
import { oneOf, orNull, step } from '../../kit/catalogue/fields.ts';
import { InvalidFigureState } from '../../kit/catalogue/open.ts';
import { puzzleLimit } from '../../kit/catalogue/puzzle-limit.ts';
import { puzzleFigure, byStory } from '../../kit/catalogue/puzzle-figure.ts';
import { MIGRATIONS } from './migrations.ts';

function pastedPuzzle(text: string): Puzzle {
  try {
    return showable(text);
  } catch (error) {
    throw new InvalidFigureState((error as Error).message, { cause: error });
  }
}

export const SANDBOX = puzzleFigure({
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
  migrations: MIGRATIONS.sandbox,
  start: ({ opening }) => ({
    step: opening,
    pasted: null,
    typed: null,
    strength: 'exact' as const,
    pace: 'round' as const,
  }),
  original: ({ puzzle }, { pasted }) =>
    typeof pasted === 'string' ? pastedPuzzle(pasted) : puzzle,
  schema: () => ({
    pasted: orNull(v.string()),
    typed: orNull(v.string()),
    step,
    strength: oneOf(STRENGTHS),
    pace: oneOf(['round', 'strike']),
  }),
  clicker: byStory,
});
