import { cluedFrom } from '../../puzzle/clues.ts';
import { BLACK, puzzleFromGrid, WHITE } from '../../puzzle/grid.ts';
import type { AnsweredPuzzle, Puzzle, Solution } from '../../puzzle/model.ts';
import { checkSide } from '../limits.ts';
import { PuzzleError, quote } from '../source.ts';
import { commonest, isDigit, UnknownNotation } from './spelling.ts';
import { sideBySide, squaresOf, type Line, type Table } from './table.ts';

/** With no border to prove it black, any other letter or mark is more likely a slip for a digit. */
export const MAY_BE_BLACK = /^(0*|-1|[xXB]+|[^\p{L}\d?]+)$/u;

/** Digits, and nothing else that could not be black. */
export function isFilledRow(line: Line): boolean {
  const squares = squaresOf(line);
  return squares.some(isDigit) && squares.every((one) => isDigit(one) || MAY_BE_BLACK.test(one));
}

/** The spellings in the first row and column, or none if a digit stands there. */
export function borderOf({ rows }: Table): ReadonlySet<string> {
  const edge = [...rows[0], ...rows.map((row) => row[0])];
  return new Set(edge.some(isDigit) ? [] : edge);
}

/** A line at either end that alone spoils the grid, such as “1 May 2027”, has the width of a row by chance. */
function checkNoTitle(table: Table, foreign: readonly string[]): void {
  const { rows } = table;
  const [row, another] = [...rows.keys()].filter((at) =>
    rows[at].some((one) => foreign.includes(one)),
  );
  const isAtEnd = row === 0 || row === rows.length - 1;
  if (rows.length < 3 || another !== undefined || !isAtEnd) return;
  throw new PuzzleError(
    'this line could be a title or a row. Remove or reword it if it is a title, or write one digit or black mark for each square if it is a row.',
    table.placeOf(row, 0),
  );
}

function checkSquares(table: Table, border: ReadonlySet<string>): void {
  const { rows } = table;
  const others = rows.flat().filter((field) => !isDigit(field));
  const black = commonest(others.filter((field) => border.has(field) || MAY_BE_BLACK.test(field)));
  const isBlack = (field: string): boolean =>
    !/[1-9]/.test(field.replace(/^-1$/, '')) &&
    (field === black || border.has(field) || (/^[#-]$/.test(field) && /^[#-]$/.test(black ?? '')));
  const strangers = others.filter((field) => !isBlack(field));
  const inner = rows.slice(1).flatMap((row) => row.slice(1));
  // Numbers around an empty grid are its clues, in some other notation.
  const isHollow = inner.length >= 4 && !isDigit(rows[0][0]) && !inner.some(isDigit);
  if (isHollow && border.size === 0) throw new UnknownNotation(table.placeOf(0, 0));
  const foreign = strangers.filter((field) => !MAY_BE_BLACK.test(field));
  if (foreign.length > 1) {
    checkNoTitle(table, foreign);
    throw new UnknownNotation(table.placeOf(0, 0));
  }
  if (strangers.length === 0) return;
  const row = rows.findIndex((fields) => fields.includes(strangers[0]));
  const place = table.placeOf(row, rows[row].indexOf(strangers[0]));
  throw new PuzzleError(
    `${quote(place)} is not a square of a filled grid. Write one digit from 1 to 9, or the same mark for every black square.`,
    place,
  );
}

/** With no top border to start a second grid, a blank line could be a slip. */
function checkOneGrid(lines: readonly Line[]): void {
  const parted = lines.slice(1).find((line) => line.after === 'gap');
  if (!parted) return;
  throw new PuzzleError(
    'is this one grid or two? Remove this blank line or rule to make one, or put a title here to make two.',
    { text: '', line: parted.line - 1, column: 1 },
  );
}

/** 1 2 3 above a table's rule could number its columns. */
function checkNoHeading({ rows: [top] }: Table, lines: readonly Line[]): void {
  const counts = +top[0] <= 1 && top.every((field, col) => +field === +top[0] + col);
  if (!counts || lines.at(1)?.after !== 'frame') return;
  throw new PuzzleError(
    'this line could be a heading or a row. Remove it if it is a heading, or the rule below it if it is a row.',
    lines[0],
  );
}

/** One slip spoils two runs at most. Where most runs repeat a digit, the digits mean something else. */
function checkNoRepeat(layout: Puzzle, answer: Solution, placeOf: Table['placeOf']): void {
  const runs = layout.runs.filter(({ cells }) => cells.length > 1);
  const repeats = runs.flatMap(({ cells, kind }) => {
    const digits = cells.map((cell) => answer[cell]);
    const repeat = digits.findIndex((digit, at) => digits.indexOf(digit) < at);
    return repeat < 0 ? [] : { kind, ...layout.cells[cells[repeat]] };
  });
  if (repeats.length === 0) return;
  const [{ kind, row, col }] = repeats;
  const place = placeOf(row, col);
  if (repeats.length > Math.max(2, runs.length / 2)) throw new UnknownNotation(place);
  throw new PuzzleError(`${place.text} appears twice in one ${kind} run.`, place);
}

/** Reads a grid of digits as the answer, and derives every clue from it. */
export function readFilled(table: Table, lines: readonly Line[]): AnsweredPuzzle {
  const { rows, seams } = table;
  const border = borderOf(table);
  checkSquares(table, border);
  if (seams.length > 0) throw sideBySide(table, seams[0]);
  // A doubt about which lines are rows comes first, since the wrong rows may well repeat a digit.
  checkOneGrid(lines);
  checkNoHeading(table, lines);

  const added = border.size > 0 ? 0 : 1;
  checkSide(rows.length - 1 + added, 'rows', table.placeOf(rows.length - 1, 0));
  checkSide(rows[0].length - 1 + added, 'columns', table.placeOf(0, 0));
  const squares = rows.map((row) => row.map((field) => (isDigit(field) ? WHITE : BLACK)));
  const layout = puzzleFromGrid(
    added ? [squares[0].map(() => BLACK), ...squares].map((row) => [BLACK, ...row]) : squares,
  );
  const answer = rows.flat().filter(isDigit).map(Number);
  checkNoRepeat(layout, answer, (row, col) => table.placeOf(row - added, col - added));
  return { puzzle: cluedFrom(layout, answer), answer };
}
