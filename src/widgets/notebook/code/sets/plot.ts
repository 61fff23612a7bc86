import * as Plot from '@observablehq/plot';
import { range } from '../../../../lib/digits/clue.ts';
import { MOST_SETS } from '../../../../lib/studies/sum-table/table-counts.ts';

const BLUES = Plot.scale({
  color: { type: 'linear', domain: [2, MOST_SETS], range: ['#d9e8f7', '#0b4f92'] },
});
const FIRST_DARK_COUNT = 9;

export interface Swatch {
  readonly count: number;
  readonly fill: string;
  readonly ink: string;
}

/** The heatmap's gold and blues, for a table that is filled in as the page runs. */
export const SWATCHES: readonly Swatch[] = range(1, MOST_SETS).map((count) => ({
  count,
  fill: count === 1 ? '#ffe08a' : (BLUES.apply(count) as string),
  ink: count >= FIRST_DARK_COUNT ? '#fff' : '#111',
}));
