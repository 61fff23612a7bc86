import { total } from '../../../lib/digits/digit-set.ts';
import { colourOf, itemOf } from '../../../lib/xcc/problem.ts';
import type { NamedProblem } from './problems.ts';

const [USUAL_WIDTH, MARGIN, LEAST_PITCH, MOST_SPARE] = [424, 8, 50, 24];
const [ROW, CLOSE_ROW, MOST_ROOMY_ROWS] = [46, 40, 9];
const LEAST_PILL = 17;

/** A guess from the shapes of the letters, since the build has no fonts to measure with. */
function widthOf(text: string): number {
  const widthOfLetter = (letter: string): number => {
    if (/[fijlrtI.,:;!']/.test(letter)) return 5.5;
    if (/[mwMW…@]/.test(letter)) return 14;
    if (/\p{Lu}/u.test(letter)) return 10.5;
    return letter > '\u2e7f' ? 17 : 8.6;
  };
  return total([...text].map(widthOfLetter));
}

/** Half the width of a node that names a colour. */
export const pillOf = (colour: string): number => Math.max(LEAST_PILL, widthOf(colour) / 2 + 5);

export interface ColumnsLayout {
  readonly width: number;
  /** Where the options' names end. */
  readonly labels: number;
  /** The distance between options. */
  readonly row: number;
  /** For each item, primary first. */
  readonly columns: readonly { readonly middle: number; readonly pitch: number }[];
  /** Each colour once. */
  readonly palette: readonly string[];
}

/** Gives each item a column that is wide enough for its name and its colours. */
export function layOutColumns({ problem, names }: NamedProblem): ColumnsLayout {
  const uses = problem.options.flat();
  const coloursIn = (some: typeof uses): string[] => some.flatMap((use) => colourOf(use) ?? []);
  const labels = Math.max(0, ...names.map(widthOf)) + MARGIN;
  const needs = [...problem.primary, ...problem.secondary].map((item) => {
    const pills = coloursIn(uses.filter((use) => itemOf(use) === item)).map(pillOf);
    return Math.max(LEAST_PITCH, widthOf(item) + 16, ...pills.map((half) => 2 * half + 36));
  });
  const room = USUAL_WIDTH - labels - total(needs) - MARGIN;
  const spare = Math.max(0, Math.min(MOST_SPARE, room / needs.length));
  const pitches = needs.map((need) => need + spare);
  return {
    width: labels + total(pitches) + MARGIN,
    labels,
    row: names.length > MOST_ROOMY_ROWS ? CLOSE_ROW : ROW,
    columns: pitches.map((pitch, index) => ({
      middle: labels + total(pitches.slice(0, index)) + pitch / 2,
      pitch,
    })),
    palette: [...new Set(coloursIn(uses))],
  };
}
