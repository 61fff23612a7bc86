import * as Plot from '@observablehq/plot';
import { cluesOfLength, range, setsOfClue, type Clue } from '../../../lib/digits/clue.ts';
import { MAX_LENGTH, MAX_SUM } from '../../../lib/digits/sum-table.ts';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { MOST_SETS } from '../../../lib/studies/sum-table/table-counts.ts';
import { asImage } from '../../kit/chart/accessible.ts';
import { CENTRE, EDGE, shiftOf, type Layout } from './layout.ts';

const countOf = (clue: Clue): number => setsOfClue(clue).length;
const LENGTHS = range(1, MAX_LENGTH);

/** Lightness alone orders this scheme, so it reads without colour vision and in grey print. */
const COLOUR = { type: 'linear', scheme: 'ylgnbu', domain: [0, MOST_SETS] } as const;
const FIRST_DARK_COUNT = 8;

export interface Swatch {
  readonly count: number;
  readonly fill: string;
  readonly ink: string;
}

export const SWATCHES: readonly Swatch[] = range(1, MOST_SETS).map((count) => ({
  count,
  fill: Plot.scale({ color: COLOUR }).apply(count) as string,
  ink: count >= FIRST_DARK_COUNT ? '#fff' : '#111',
}));

/** One length's cells. Each row is a group of its own, so that it can slide. */
function rowMarks(table: Layout, length: number, isFilled: boolean): Plot.Markish[] {
  const clues = cluesOfLength(length);
  const at = {
    ...(table.name === 'wide' ? { x: 'sum', y: 'length' } : { x: 'length', y: 'sum' }),
    className: `row-${length}`,
  };
  if (!isFilled) return [Plot.cell(clues, { ...at, inset: 0.75, rx: 2, fill: 'var(--tile)' })];
  const withCount = (count: number): Clue[] => clues.filter((clue) => countOf(clue) === count);
  return [
    Plot.cell(clues, { ...at, inset: 0.75, rx: 2, fill: countOf }),
    Plot.dot(withCount(1), { ...at, r: 7.75, stroke: SWATCHES[0].ink, strokeWidth: 1 }),
    Plot.cell(withCount(MOST_SETS), {
      ...at,
      inset: 1.25,
      rx: 2,
      stroke: 'var(--look)',
      strokeWidth: 2,
    }),
    Plot.text(clues, {
      ...at,
      text: countOf,
      fill: (clue: Clue) => SWATCHES[countOf(clue) - 1].ink,
      fontWeight: 600,
    }),
  ];
}

type Ticks = Pick<Plot.AxisOptions, 'ticks' | 'tickFormat'> & { className: string };

function axisMarks(table: Layout): Plot.Markish[] {
  const isWide = table.name === 'wide';
  const bare = { tickSize: 0, tickPadding: 6, label: null } as const;
  const onTop = (options: Ticks): Plot.Markish =>
    Plot.axisX({ ...bare, ...options, anchor: 'top' });
  const onLeft = (options: Ticks): Plot.Markish =>
    Plot.axisY({ ...bare, ...options, anchor: 'left' });
  const [sumAxis, lengthAxis] = isWide ? [onTop, onLeft] : [onLeft, onTop];
  const title = (text: string, isOnTop: boolean, className?: string): Plot.Markish =>
    Plot.text([text], {
      className,
      fontSize: 14,
      fontWeight: 600,
      ...(isOnTop
        ? { frameAnchor: 'top', dy: -40 }
        : { frameAnchor: 'left', textAnchor: 'middle', dx: -32, rotate: -90 }),
    });
  const offset = (sum: number): string => `${sum > CENTRE ? '+' : ''}${numeral(sum - CENTRE)}`;
  return [
    sumAxis({ ticks: range(1, MAX_SUM), className: 'unslid' }),
    sumAxis({
      ticks: [-10, -5, 0, 5, 10].map((step) => CENTRE + step),
      tickFormat: offset,
      className: 'slid',
    }),
    title('Sum', isWide, 'unslid'),
    title('Distance from the axis', isWide, 'slid'),
    ...LENGTHS.map((length) => lengthAxis({ ticks: [length], className: `label-${length}` })),
    title('Cells', !isWide),
  ];
}

/** The heatmap as SVG text. Unfilled, it has its axes and a blank for each clue. */
export function drawSumTable(table: Layout, isFilled: boolean, document: Document): string {
  const [sums, lengths] = [range(1, MAX_SUM), LENGTHS].map(
    (domain) => ({ type: 'band', domain, padding: 0, round: false }) as const,
  );
  const chart = Plot.plot({
    document,
    width: table.width,
    height: table.height,
    marginLeft: table.left,
    marginTop: table.top,
    marginRight: EDGE,
    marginBottom: EDGE,
    ...(table.name === 'wide' ? { x: sums, y: lengths } : { x: lengths, y: sums }),
    color: COLOUR,
    marks: [axisMarks(table), LENGTHS.map((length) => rowMarks(table, length, isFilled))],
  });
  for (const length of LENGTHS) {
    const [x, y] = table.name === 'wide' ? [table.cellWidth, 0] : [0, table.cellHeight];
    const shift = (size: number): string => `calc(var(--slide) * ${shiftOf(length) * size}px)`;
    for (const row of chart.querySelectorAll(`.row-${length}`))
      row.setAttribute('style', `translate: ${shift(x)} ${shift(y)}`);
  }
  chart.setAttribute('class', `sum-plot ${table.name}`);
  return asImage(
    chart,
    'The sum table: the number of sets for each sum and length. The counts rise from 1 at the ends of each row to 12 in the middle of the table.',
  ).outerHTML;
}
