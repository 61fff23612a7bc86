import * as Plot from '@observablehq/plot';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { asImage } from '../../kit/chart/accessible.ts';
import { CHART, type DrawChart } from '../../kit/chart/chart.ts';
import { percent, type Bin } from './bins.ts';
import type { MagicBar } from './magic-bars.ts';

export interface Histogram {
  readonly found: readonly Bin[];
  /** Left out until the reader has run the experiment. */
  readonly exact?: readonly Bin[];
}

export const drawHistogram: DrawChart<Histogram> = ({ found, exact = [] }, document) => {
  const chart = Plot.plot({
    ...CHART,
    document,
    height: 270,
    marginLeft: 38,
    marginRight: 4,
    marginTop: 26,
    marginBottom: 66,
    x: {
      domain: found.map(({ label }) => label),
      label: 'Solutions',
      labelAnchor: 'center',
      tickSize: 0,
      tickRotate: found.length > 7 ? -40 : 0,
    },
    y: {
      domain: [0, Math.max(0.35, ...[...found, ...exact].map(({ share }) => share))],
      ticks: 5,
      tickFormat: percent,
      tickSize: 0,
      grid: true,
      label: 'Share of fills',
      labelArrow: 'none',
    },
    marks: [
      Plot.barY(found, {
        x: 'label',
        y: 'share',
        rx: 2,
        fill: ({ label }: Bin) => (label === '1' ? 'var(--good)' : 'var(--edge)'),
      }),
      Plot.tickY(exact, { x: 'label', y: 'share', strokeWidth: 2.5 }),
      Plot.text(exact.length > 0 ? ['bars: your fills\nlines: all fills'] : [], {
        frameAnchor: 'top-right',
        dy: -24,
      }),
      Plot.ruleY([0]),
    ],
  });
  return asImage(
    chart,
    `Fills by their number of solutions. ${found.map(({ label, share }) => `${label}: ${percent(share)}.`).join(' ')}`,
  );
};

export interface MagicChart {
  readonly bars: readonly MagicBar[];
  readonly chosen: MagicBar;
}

export const drawMagicEffect: DrawChart<MagicChart> = ({ bars, chosen }, document) => {
  const rows = bars.map((bar) => ({
    ...bar,
    magic: bar.magicRuns.length,
    isChosen: bar === chosen,
  }));
  const chart = Plot.plot({
    ...CHART,
    document,
    height: 250,
    marginLeft: 24,
    marginRight: 120,
    marginTop: 26,
    marginBottom: 38,
    x: {
      domain: [0, Math.max(...rows.map(({ share }) => share))],
      ticks: 3,
      tickFormat: percent,
      label: 'Share that are unique',
      labelAnchor: 'left',
      labelArrow: 'none',
    },
    y: { type: 'band', label: 'Magic blocks among the clues', labelAnchor: 'top', tickSize: 0 },
    marks: [
      Plot.barX(rows, {
        y: 'magic',
        x: 'share',
        rx: 2,
        fill: ({ isChosen }) => (isChosen ? 'var(--good)' : 'var(--edge)'),
      }),
      Plot.text(rows, {
        y: 'magic',
        x: 'share',
        text: ({ share, fills }) => `${percent(share)} of ${numeral(fills)}`,
        dx: 5,
        textAnchor: 'start',
      }),
      Plot.ruleX([0]),
    ],
  });
  return asImage(
    chart,
    `Unique puzzles, by magic blocks. ${rows.map(({ magic, share }) => `With ${magic}: ${percent(share)}.`).join(' ')}`,
  );
};
