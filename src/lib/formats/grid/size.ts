import type { Puzzle } from '../../puzzle/model.ts';
import { attempt, PuzzleError, type Span } from '../source.ts';
import { squaresOf, type Line } from './table.ts';

/** The numbers of a line that holds nothing else. */
export function numbersIn({ text }: Span): number[] {
  const isNumbers =
    text.length < 500 &&
    /^[\s|;,"]*[1-9]\d*(?:(?:[\s|;,"]+|\s*[x×]\s*)[1-9]\d*)*[\s|;,"]*$/.test(text);
  return isNumbers ? (text.match(/\d+/g) ?? []).map(Number) : [];
}

/** In either order, and with or without the border. One number stands for both sides. */
function isSizeOf({ rows, cols }: Puzzle, [first, second = first, ...rest]: number[]): boolean {
  const fits = (a: number, b: number): boolean =>
    a - rows === b - cols && (a === rows || a === rows + 1);
  return rest.length === 0 && (fits(first, second) || fits(second, first));
}

/** The line as a row like the next, if it can be one. A spreadsheet may leave off empty fields. */
function asRowLike(next: Line, line: Line): Line | undefined {
  const missing = next.fields.length - line.fields.length;
  if (line.separator !== next.separator && line.fields.length > 1) return undefined;
  if (missing < 0 || (missing > 0 && next.separator === ' ')) return undefined;
  const fields = [...line.fields, ...new Array<string>(missing).fill('')];
  return { ...line, separator: next.separator, fields };
}

/** The first row or two are a size if they agree with the rest. If they are also rows, it asks. */
export function readPastSize<Grid extends { puzzle: Puzzle }>(
  rows: readonly Line[],
  read: (rows: readonly Line[]) => Grid,
): Grid {
  const [top] = rows;
  for (const count of [1, 2]) {
    const head = rows.slice(0, count).map(numbersIn);
    if (rows.length <= count || head.some(({ length }) => length === 0)) break;
    const next = rows[count];
    const rest = attempt(() => read(rows.slice(count)));
    if (rest instanceof PuzzleError) {
      // Two numbers above rows of another width are a size, so the fault is further down.
      if (head[0].length === 2 && squaresOf(top).length !== squaresOf(next).length) throw rest;
    } else if (isSizeOf(rest.puzzle, head.flat())) {
      const row = asRowLike(next, top);
      if (!row || attempt(() => read([row, ...rows.slice(1)])) instanceof PuzzleError) return rest;
      const isShort = row.fields.length > top.fields.length;
      throw new PuzzleError(
        `this line could be a size or a row. Remove it if it is a size, or ${isShort ? 'write # for every black square' : 'write the rows without spaces'} if it is a row.`,
        top,
      );
    }
  }
  return read(rows);
}

/** Two numbers above a grid must be its size: one that disagrees most often means lost rows. */
export function checkSize(above: readonly Span[], puzzle: Puzzle): void {
  const lines = above.filter((line) => numbersIn(line).length > 0 && !/[x×]/.test(line.text));
  const size = lines.flatMap(numbersIn);
  if (size.length !== 2 || isSizeOf(puzzle, size)) return;
  // On two lines they may be the puzzle's number and the side of a square grid.
  if (lines.length > 1 && size.some((side) => isSizeOf(puzzle, [side]))) return;
  throw new PuzzleError(
    `this looks like a size, but the grid has ${puzzle.rows} rows and ${puzzle.cols} columns inside its border. Mend the grid, or remove the size.`,
    lines[0],
  );
}
