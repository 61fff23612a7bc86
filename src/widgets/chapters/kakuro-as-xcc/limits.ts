import { tileEncodingSize } from '../../../lib/encode/tiles.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Limits } from '../../kit/catalogue/puzzle-limit.ts';
import type { Preset } from '../../kit/presets.ts';

/** Well short of what a scene may hold, so that stepping stays quick and a clue can be erased. */
const MOST_OPTIONS = 10_000;

export const SHELF_LIMITS: Limits = {
  cells: 50,
  side: 10,
  refusal(puzzle) {
    const { options } = tileEncodingSize(puzzle);
    return options > MOST_OPTIONS
      ? `This puzzle needs ${numeral(options)} options, and this view takes up to ${numeral(MOST_OPTIONS)}.`
      : null;
  },
};

export const readersPreset = (puzzle: Puzzle): Preset & { puzzle: Puzzle } => ({
  name: 'mine',
  label: 'Your puzzle',
  puzzle,
});
