import type { Coordinates } from '../../puzzle/model.ts';
import { itemOf, type CoverProblem } from '../../xcc/problem.ts';

export type BoardKind = 'queens' | 'tiling';

/** A cover problem whose options are things put on a grid. Rows and columns count from 1. */
export interface CoverBoard {
  readonly kind: BoardKind;
  readonly rows: number;
  readonly cols: number;
  /** The primary items that are places. A whole row has column 0, and a whole column has row 0. */
  readonly places: ReadonlyMap<string, Coordinates>;
  /** For each option, where it stands and what else it uses. */
  readonly pieces: readonly { readonly name: string; readonly squares: readonly Coordinates[] }[];
}

const LONGEST_SIDE = 20;
const MOST_OPTIONS = 4000;
const MOST_OTHER_ITEMS = 100;

const PLACE_NAMES: Record<BoardKind, RegExp> = {
  queens: /^(?:r(?<row>\d+)|c(?<col>\d+))$/,
  tiling: /^(?<row>\d+),(?<col>\d+)$/,
};

/** A queen needs one row and one column. */
function crossing(lines: readonly Coordinates[]): Coordinates[] {
  if (lines.length !== 2) return [];
  const [row, col] = [lines[0].row + lines[1].row, lines[0].col + lines[1].col];
  return row > 0 && col > 0 ? [{ row, col }] : [];
}

/** Reads a board from the names of the items. Null if they do not spell one, or it is too large to draw. */
export function boardOf(problem: CoverProblem, kind: BoardKind): CoverBoard | null {
  const { primary, secondary, options } = problem;
  const places = new Map<string, Coordinates>();
  let [rows, cols] = [0, 0];
  for (const item of primary) {
    const found = PLACE_NAMES[kind].exec(item)?.groups;
    if (!found) continue;
    // Places that count from 0 would be drawn with their first row and column missing.
    if (Object.values(found).some((digits) => digits?.startsWith('0'))) return null;
    const [row, col] = [Number(found.row ?? 0), Number(found.col ?? 0)];
    places.set(item, { row, col });
    [rows, cols] = [Math.max(rows, row), Math.max(cols, col)];
  }
  const others = primary.length + secondary.length - places.size;
  if (Math.min(rows, cols) === 0 || Math.max(rows, cols) > LONGEST_SIDE) return null;
  if (options.length > MOST_OPTIONS || others > MOST_OTHER_ITEMS) return null;

  const pieces = options.map((option) => {
    const items = option.map(itemOf);
    const used = items.flatMap((item) => places.get(item) ?? []);
    return {
      name: items.find((item) => !places.has(item)) ?? '',
      squares: kind === 'queens' ? crossing(used) : used,
    };
  });
  return pieces.every(({ squares }) => squares.length > 0)
    ? { kind, rows, cols, places, pieces }
    : null;
}
