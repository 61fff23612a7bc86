import type { Found } from '../found.ts';
import { gridsAmong } from './blocks.ts';
import { borderOf, isFilledRow, readFilled } from './filled.ts';
import { areAlike, splitLines } from './lines.ts';
import { rowsAmong } from './rows.ts';
import { checkSize, readPastSize } from './size.ts';
import { attempt, PuzzleError, type Span } from '../source.ts';
import { checkSkipped, holdsSquares, squaresOutsideGrid, USUAL_NOTATION } from './skipped.ts';
import { commonest, isWord, UnknownNotation } from './spelling.ts';
import { squaresOf, tableOf, type Line, type Table } from './table.ts';
import { readClued } from './clued.ts';

/** A grid with no clues is a filled one, unless it has a border and an empty cell inside it. */
function hasEmptyCell(table: Table): boolean {
  const border = borderOf(table);
  const isEmpty = (field: string): boolean => /^(\.|_*)$/.test(field) && !border.has(field);
  return border.size > 0 && table.rows.some((row) => row.some(isEmpty));
}

/** Many numbers over 9, or rows that mostly differ in length, are more than slips in a filled grid. */
function isOtherNotation(rows: readonly Line[]): boolean {
  const squares = rows.map(squaresOf);
  const widths = squares.map(({ length }) => length);
  const usual = commonest(widths);
  const isRagged =
    rows.length > 3 &&
    rows.every(({ separator }) => separator === ' ') &&
    widths.filter((width) => width === usual).length * 2 <= rows.length;
  return isRagged || squares.flat().filter((field) => Number(field) > 9).length > 2;
}

function readRows(rows: readonly Line[], joiner: string): Found {
  const extent = { start: rows[0], lastLine: rows[rows.length - 1].line };
  const isClued = rows.some((row) => row.hasClue || row.fields.includes('\\'));
  if (!isClued && isOtherNotation(rows)) throw new UnknownNotation(rows[0]);
  const table = tableOf(rows, !isClued);
  return isClued || hasEmptyCell(table)
    ? { puzzle: readClued(table, joiner), ...extent }
    : { ...readFilled(table, rows), ...extent };
}

/** Reads one grid, less the lines at either end that are no rows of it. */
function readGrid(lines: readonly Line[], rows: readonly Line[], joiner: string): Found {
  if (rows.length === 0) throw new UnknownNotation(lines[0]);
  const grid = readPastSize(rows, (rest) => readRows(rest, joiner));
  if (grid.start === rows[0]) checkSize(lines.slice(0, lines.indexOf(rows[0])), grid.puzzle);
  return grid;
}

/** A few rows of digits among many other figures are no filled grid, sound or faulty. */
function checkNotStrayDigits(read: readonly Found[] | PuzzleError, lines: readonly Line[]): void {
  const isFaulty = read instanceof PuzzleError;
  if (isFaulty ? lines.some(({ hasClue }) => hasClue) : read.some(({ answer }) => !answer)) return;
  const rows = isFaulty
    ? lines.filter(isFilledRow).length
    : read.reduce((sum, { puzzle }) => sum + puzzle.rows, 0);
  const figures = lines.filter(({ text }) => /^[^#]*\d/.test(text)).length;
  if (figures > 1 && figures >= 3 * rows) throw new UnknownNotation(lines[0]);
}

/**
 * Every grid in the lines. In order: `lines` splits each line into fields, `blocks` groups the lines
 * into grids, `rows` and `size` drop what stands around each, `table` squares it up, `clued` or
 * `filled` reads the squares, and `skipped` sees that nothing dropped held any.
 */
export function readGrids(spans: readonly Span[]): Found[] {
  const { lines, joiner } = splitLines(spans);
  const isGrid = (block: Line[]): boolean =>
    !(attempt(() => readGrid(block, rowsAmong(block), joiner)) instanceof PuzzleError);
  const blocks = gridsAmong(lines, isGrid);
  if (blocks.length === 0) return [];
  const rows = blocks.map(rowsAmong);
  const read = attempt(() => blocks.map((block, at) => readGrid(block, rows[at], joiner)));
  if (read instanceof UnknownNotation) throw read;
  checkNotStrayDigits(read, lines);
  // A row that was left out comes first, since the other rows may well be faulty without it.
  if (rows.every(({ length }) => length > 0)) checkSkipped(lines, rows, joiner);
  if (read instanceof PuzzleError) throw read;
  return read;
}

/** The grids in a message around a link, where a line of numbers is neither a grid nor a fault. */
export function readGridsInMessage(spans: readonly Span[]): Found[] {
  const read = attempt(() => readGrids(spans));
  const grids =
    read instanceof PuzzleError ? [] : read.filter(({ start, lastLine }) => lastLine > start.line);
  if (grids.length > 0) return grids;

  const { lines } = splitLines(spans);
  const isBareRow = (line: Line): boolean =>
    /\d/.test(line.text) && squaresOf(line).length > 1 && !line.fields.some(isWord);
  const row = lines.find(
    (line, at) =>
      holdsSquares(line, USUAL_NOTATION) ||
      (at > 0 && areAlike(lines[at - 1], line) && isBareRow(lines[at - 1]) && isBareRow(line)),
  );
  if (row) throw read instanceof PuzzleError ? read : squaresOutsideGrid(row);
  return [];
}
