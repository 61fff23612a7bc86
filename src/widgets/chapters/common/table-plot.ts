import * as Plot from '@observablehq/plot';
import { allClues, isMagic, range, setsOfClue, type Clue } from '../../../lib/digits/clue.ts';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import { MOST_SETS } from '../../../lib/studies/sum-table/table-counts.ts';
import { asImage } from '../../kit/chart/accessible.ts';
import { GUTTER, offsetOf, REACH, type TableSheet } from './table-sheets.ts';

const countOf = (clue: Clue): number => setsOfClue(clue).length;
const LENGTHS = range(1, MAX_LENGTH);
const [SINGLES, CLUES] = [allClues(1).filter(({ length }) => length === 1), allClues()];

/** One hue, stronger with more sets. It steps over the shades that suit neither dark nor light type. */
const FIRST_DEEP = 8;
const SHADES: Plot.ScaleOptions = {
  type: 'linear',
  domain: [2, FIRST_DEEP - 1, FIRST_DEEP, MOST_SETS],
  range: [0, 0.54, 0.74, 1],
  // The stylesheet gives the two ends, so that they follow the theme.
  interpolate: (part: number) =>
    `color-mix(in srgb,var(--heat) ${Math.round(100 * part)}%,var(--pale-heat))`,
};

function placing({ name }: TableSheet): Plot.CellOptions & Plot.TextOptions {
  return name === 'wide' ? { x: offsetOf, y: 'length' } : { x: 'length', y: offsetOf };
}

function squareOn(sheet: TableSheet): Plot.CellOptions {
  return { ...placing(sheet), inset: GUTTER / 2, rx: sheet.name === 'wide' ? 5 : 4 };
}

function shadedMarks(sheet: TableSheet): Plot.Markish[] {
  const [square, sum] = [squareOn(sheet), { ...placing(sheet), text: 'sum' }];
  const others = CLUES.filter((clue) => !isMagic(clue));
  const gold = (clues: Clue[], className: string): Plot.Markish[] => [
    Plot.cell(clues, { ...square, className, fill: 'var(--look)' }),
    Plot.text(clues, { ...sum, className, fill: 'var(--on-look)', fontWeight: 700 }),
  ];
  return [
    Plot.cell(others, { ...square, className: 'blue', fill: countOf }),
    Plot.text(others, {
      ...sum,
      className: 'blue',
      fill: {
        value: (clue: Clue) => (countOf(clue) >= FIRST_DEEP ? '#fff' : 'var(--ink)'),
        scale: null,
      },
    }),
    gold(CLUES.filter(isMagic), 'gold'),
    gold(SINGLES, 'gold one-cell'),
  ];
}

/** It stands in the corner that the long runs leave empty. */
function legendMarks({ name }: TableSheet): Plot.Markish[] {
  const [side, left, bottom] = name === 'wide' ? [17, -150, -12] : [13, -110, -8];
  const at = (place: number, line: number): Plot.DotOptions & Plot.TextOptions => ({
    className: 'key',
    frameAnchor: 'bottom-right',
    dx: left + place * (side + 1),
    dy: bottom - line * side * 1.45,
  });
  const swatch = { symbol: 'square', r: side / Math.sqrt(Math.PI) };
  const label = { textAnchor: 'start', lineAnchor: 'middle' } as const;
  const counts = [2, 5, FIRST_DEEP, MOST_SETS];
  return [
    Plot.dot([1], { ...at(counts.length - 1, 1), ...swatch, fill: 'var(--look)' }),
    Plot.text(['one set'], { ...at(counts.length - 0.2, 1), ...label }),
    counts.map((count, place) => Plot.dot([count], { ...at(place, 0), ...swatch, fill: [count] })),
    Plot.text([`2–${MOST_SETS} sets`], { ...at(counts.length - 0.2, 0), ...label }),
  ];
}

function lengthMarks({ name }: TableSheet): Plot.Markish[] {
  const axis = (
    ticks: number[],
    className: string,
    tickFormat: (n: number) => string,
  ): Plot.Markish =>
    name === 'wide'
      ? Plot.axisY({ ticks, className, tickFormat, tickSize: 0, tickPadding: 9, label: null })
      : Plot.axisX({ ticks, className, tickFormat, tickSize: 0, label: null, anchor: 'top' });
  return [
    axis([1], 'lengths one-cell', () => '1 cell'),
    axis(LENGTHS.slice(1), 'lengths', (n) => (name === 'wide' || n === 2 ? `${n} cells` : `${n}`)),
  ];
}

function drawTable(sheet: TableSheet, marks: Plot.Markish[], document: Document): string {
  const { name, width, height, table } = sheet;
  const [sums, lengths] = [range(-REACH, REACH), LENGTHS].map(
    (domain) => ({ type: 'band', domain, padding: 0, round: false, axis: null }) as const,
  );
  const chart = Plot.plot({
    document,
    width,
    height,
    marginLeft: table.x,
    marginTop: table.y,
    marginRight: width - table.x - table.width,
    marginBottom: height - table.y - table.height,
    ...(name === 'wide' ? { x: sums, y: lengths } : { x: lengths, y: sums }),
    color: SHADES,
    marks: [lengthMarks(sheet), marks],
  });
  chart.setAttribute('class', `table-plot ${name}`);
  return asImage(
    chart,
    `The sum table: a square for each sum and length. The two sums at each end of a length have one set, and the middle of the table has ${MOST_SETS}.`,
  ).outerHTML;
}

/** The heatmap on each sheet, as SVG text. */
export function drawHeatmap(sheets: readonly TableSheet[], document: Document): string {
  return sheets
    .map((sheet) => drawTable(sheet, [shadedMarks(sheet), legendMarks(sheet)], document))
    .join('');
}

/** The same squares with nothing in them. */
export function drawBlankTable(sheets: readonly TableSheet[], document: Document): string {
  const blanks = (sheet: TableSheet): Plot.Markish =>
    Plot.cell(allClues(1), { ...squareOn(sheet), fill: 'var(--tile)' });
  return sheets.map((sheet) => drawTable(sheet, [blanks(sheet)], document)).join('');
}
