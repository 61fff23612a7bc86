import { PuzzleError, quote } from '../source.ts';
import { isWord, UnknownNotation, USUAL_BLACK, USUAL_WHITE } from './spelling.ts';
import type { Table } from './table.ts';

type Place = readonly [row: number, col: number];

/** One way of writing a square, and what the grid shows about it. */
export interface Spelling {
  readonly text: string;
  readonly first: Place;
  /** Written as two halves, though both may be absent. */
  readonly isJoined: boolean;
  readonly down: number | null;
  readonly across: number | null;
  readonly given: number | null;
  white: boolean;
  count: number;
  onBorder: Place | undefined;
  isAfterClue: boolean;
}

function gatherEvidence(grid: readonly Spelling[][]): void {
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      const spelling = grid[row][col];
      spelling.count++;
      if (row === 0 || col === 0) spelling.onBorder ??= [row, col];
      else if (grid[row][col - 1].across || grid[row - 1][col].down) spelling.isAfterClue = true;
    }
  }
}

function notASquare(table: Table, { first }: Spelling): PuzzleError {
  const place = table.placeOf(...first);
  return new PuzzleError(
    `${quote(place)} is not a square. Write . for white, # for black, 1 to 9 for a given digit, or down\\across for clues, as in 7\\11, with a space between squares.`,
    place,
  );
}

function whiteOnBorder(table: Table, [row, col]: Place): PuzzleError {
  const place = table.placeOf(row, col);
  const side = row === 0 ? 'row holds the down' : 'column holds the across';
  return new PuzzleError(
    place.text === ''
      ? 'an empty square is black here, but white after a clue. Write # in the black squares, or . in the white ones.'
      : `the first ${side} clues, so it cannot have a white cell such as ${quote(place)}.`,
    place,
  );
}

/** A number or a backslash shows a damaged clue, except in -1, which many programs use. */
function checkUndamaged(table: Table, symbols: readonly Spelling[]): void {
  const damaged = symbols.filter(
    ({ text, isJoined }) => !isJoined && text !== '-1' && /[1-9\\]/.test(text),
  );
  if (damaged.length > 2) throw new UnknownNotation(table.placeOf(...damaged[0].first));
  if (damaged.length > 0) throw notASquare(table, damaged[0]);
}

function isUsualWhite({ text, onBorder }: Spelling): boolean {
  return !onBorder && USUAL_WHITE.test(text);
}

/** On the border is black, and after a clue is white. Both, or neither, is an error. */
function isWhite(table: Table, symbol: Spelling, hasUsualWhite: boolean): boolean {
  const { text, count, isJoined, onBorder, isAfterClue } = symbol;
  const looksBlack = isJoined || USUAL_BLACK.test(text);
  if (onBorder) {
    if (isAfterClue && !looksBlack) throw whiteOnBorder(table, onBorder);
    // A word may label the corner, but one that stands once elsewhere is a slip.
    if (count === 1 && onBorder.some(Boolean) && isWord(text)) throw notASquare(table, symbol);
    return false;
  }
  if (looksBlack) return isAfterClue && !hasUsualWhite;
  if (isAfterClue || isUsualWhite(symbol)) return true;
  throw notASquare(table, symbol);
}

/** An unfamiliar spelling counts as white only if the grid has no other. */
function checkWhitesAgree(table: Table, whites: readonly Spelling[]): void {
  if (whites.every(isUsualWhite)) return;
  const [, ...rarer] = [...whites].sort(
    (one, other) =>
      other.count - one.count || Number(isUsualWhite(other)) - Number(isUsualWhite(one)),
  );
  throw notASquare(table, rarer.find((white) => !isUsualWhite(white)) ?? rarer[0]);
}

/** Blanks and dashes are often black, so beside another white they must be seen inside a run. */
function checkSurelyWhite(table: Table, grid: readonly Spelling[][], white: Spelling): void {
  if (white.isAfterClue || !/^[-–—]?$/.test(white.text)) return;
  const isOtherWhite = (next?: Spelling): boolean => next !== white && next?.white === true;
  const leadsOn = grid.some((squares, row) =>
    squares.some(
      (one, col) => one === white && [squares[col + 1], grid[row + 1]?.[col]].some(isOtherWhite),
    ),
  );
  if (leadsOn) return;
  throw new PuzzleError(
    'this square could be white or black. Write it as the others of its colour are.',
    table.placeOf(...white.first),
  );
}

/** Sets `white` on each spelling that is no clue, or throws if the grid does not decide one. */
export function colourSpellings(
  table: Table,
  grid: readonly Spelling[][],
  spellings: readonly Spelling[],
): void {
  gatherEvidence(grid);
  const symbols = spellings.filter(({ given }) => !given);
  checkUndamaged(table, symbols);
  for (const digit of spellings.filter(({ given }) => given)) {
    if (digit.onBorder) throw whiteOnBorder(table, digit.onBorder);
    digit.white = true;
  }
  const hasUsualWhite = symbols.some(isUsualWhite);
  const whites = symbols.filter((symbol) => isWhite(table, symbol, hasUsualWhite));
  for (const symbol of whites) symbol.white = true;
  if (whites.length < 2) return;
  checkWhitesAgree(table, whites);
  for (const symbol of whites) checkSurelyWhite(table, grid, symbol);
}
