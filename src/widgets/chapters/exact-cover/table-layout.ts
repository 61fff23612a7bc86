import { colourOf, type CoverProblem } from '../../../lib/xcc/problem.ts';

/** What is drawn as food: the items in the table, or the options beside their names. */
export type Pictured = 'items' | 'options';

export interface TableLayout {
  readonly items: readonly string[];
  readonly width: number;
  readonly height: number;
  /** The room for the names of options. */
  readonly left: number;
  readonly pitch: number;
  readonly rowHeight: number;
  /** The middle of the foot. */
  readonly foot: number;
  readonly xOf: (item: string) => number;
  readonly yOf: (option: number) => number;
}

export const HEAD = 28;
const WIDTH = 418;
const LONGEST_NAME = 12;
const LETTER_WIDTH = 9;

export function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** A table is as wide as a phone, unless its names need more. Rows with food in are tall enough to press. */
export function layOutTable(problem: CoverProblem, pictured?: Pictured): TableLayout {
  const items = [...problem.primary, ...problem.secondary];
  const colours = problem.options.flat().flatMap((use) => colourOf(use) ?? []);
  const longest = Math.max(3, ...[...items, ...colours].map((name) => shortened(name).length));
  const left = pictured === 'options' ? 128 : 72;
  const shared = (WIDTH - left - 6) / items.length;
  const pitch = pictured ? shared : Math.max(shared, longest * LETTER_WIDTH + 10);
  const rowHeight = pictured ? 50 : 38;
  const footHeight = pictured === 'items' ? 74 : 38;
  const height = HEAD + problem.options.length * rowHeight + footHeight;
  return {
    items,
    width: Math.round(left + items.length * pitch + 6),
    height,
    left,
    pitch,
    rowHeight,
    foot: height - footHeight / 2 + 1,
    xOf: (item) => Math.round(left + (items.indexOf(item) + 0.5) * pitch),
    yOf: (option) => HEAD + (option + 0.5) * rowHeight,
  };
}
