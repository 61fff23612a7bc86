import type { EncodingVersion } from '../../../lib/studies/kakuro-as-xcc/encoding-attempts.ts';
import { bySteps } from '../../kit/catalogue/clickers.ts';
import type { Entry } from '../../kit/catalogue/entry.ts';
import { step } from '../../kit/catalogue/fields.ts';
import { puzzleFigure } from '../../kit/catalogue/puzzle-figure.ts';
import { puzzleLimit } from '../../kit/catalogue/puzzle-limit.ts';
import { SHELF_LIMITS } from './limits.ts';

/** The covers of one version of the encoding or, with none named, a cover of each. */
export function attemptFigure(
  version: EncodingVersion | null,
  {
    opensAt = 0,
    ...rest
  }: Pick<Entry, 'title' | 'migrations'> & { caption: string; opensAt?: number },
): Entry {
  return puzzleFigure({
    ...rest,
    view: () => import('./Attempts.view.tsx'),
    async props({ puzzleNamed }) {
      const { attemptFrames } =
        await import('../../../lib/studies/kakuro-as-xcc/attempt-frames.ts');
      const puzzle = puzzleNamed('teaching');
      return { puzzle, version, frames: attemptFrames({ puzzle, version }) };
    },
    start: () => ({ step: opensAt }),
    schema: () => ({ step }),
    customPuzzle: puzzleLimit(SHELF_LIMITS, () => ({ frames: null })),
    clicker: bySteps,
    optsOut: {
      why: 'Its digits are a cover that an unfinished encoding accepts. No clue forces them.',
    },
  });
}

export const PAYOFF = puzzleFigure({
  title: 'What an absorber buys',
  caption:
    'Two searches take a turn each. A counts the options of cells, and B those of tiles as well.',
  view: () => import('./WatchedTiles.view.tsx'),
  async props({ puzzleNamed }) {
    const { watchingFrames } = await import('../../../lib/studies/kakuro-as-xcc/watching-tiles.ts');
    const puzzle = puzzleNamed('absorbers-win');
    return { puzzle, frames: watchingFrames(puzzle) };
  },
  start: () => ({ step: 0 }),
  schema: () => ({ step }),
  customPuzzle: puzzleLimit(SHELF_LIMITS, () => ({ frames: null })),
  clicker: bySteps,
});
