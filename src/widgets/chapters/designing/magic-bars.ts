import { isMagic } from '../../../lib/digits/clue.ts';
import { withClues } from '../../../lib/puzzle/clues.ts';
import { plainSearch } from '../../../lib/search/plain-search.ts';
import type { Specimen } from '../../../lib/studies/designing/experiment.ts';
import type { Preset } from '../../kit/presets.ts';
import type { Shape } from './shapes.ts';

/** The fills with just so many magic blocks, and a typical one of them. */
export interface MagicBar extends Specimen {
  readonly magicRuns: readonly number[];
  readonly fills: number;
  readonly share: number;
}

export interface BarredShape extends Preset {
  readonly bars: readonly MagicBar[];
}

export function withMagicBars({ name, label, layout, byMagic }: Shape): BarredShape {
  const bars = byMagic.flatMap(({ fills, unique, typical }) => {
    if (!typical) return [];
    const puzzle = withClues(layout, typical);
    return {
      puzzle,
      solutions: plainSearch(puzzle, { limit: 2 }).solutions,
      magicRuns: layout.runs.flatMap(({ cells: { length } }, run) =>
        isMagic({ length, sum: typical[run] }) ? [run] : [],
      ),
      fills,
      share: unique / fills,
    };
  });
  return { name, label, bars };
}
