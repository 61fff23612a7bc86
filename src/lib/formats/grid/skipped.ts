import { MAY_BE_BLACK } from './filled.ts';
import { PuzzleError, withoutAddresses } from '../source.ts';
import { halvesOf, isDigit } from './spelling.ts';
import { squaresOf, type Line } from './table.ts';

/** How one grid writes its rows. */
interface Notation {
  readonly isSquare: (part: string) => boolean;
  readonly joiner: string;
  readonly width: number;
  readonly isFilled: boolean;
  readonly isPacked: boolean;
}

/** For lines with no grid beside them. */
export const USUAL_NOTATION: Notation = {
  isSquare: (part) => isDigit(part) || part === '#' || part === '.',
  joiner: '\\',
  width: Infinity,
  isFilled: false,
  isPacked: false,
};

const SIZE = /\d [x×] \d/g;
/** What may be wrapped round a whole row, and so stick to its first and last squares. */
const WRAPPING = /["'`()[\]{}]|(?<=^|\s)\*\*|\*\*(?=\s|$)|<\/?\w+>/g;

function notationOf(rows: readonly Line[], joiner: string): Notation {
  const row = rows[rows.length >> 1];
  const spellings = new Set(rows.flatMap(squaresOf));
  const isPacked = squaresOf(row) !== row.fields;
  const isFramed = !isPacked && /^\s*\|.*\|\s*$/.test(row.text);
  // The only black square of a filled grid may be on the line in question.
  const isAllDigits = [...spellings].every(isDigit);
  return {
    isSquare: (part) =>
      USUAL_NOTATION.isSquare(part) ||
      spellings.has(part) ||
      halvesOf(part, joiner) !== undefined ||
      (isAllDigits && part.length < 2 && MAY_BE_BLACK.test(part) && part !== ' '),
    joiner,
    width: squaresOf(row).length - (isFramed ? 2 : 0),
    isFilled: !rows.some(({ hasClue }) => hasClue),
    isPacked,
  };
}

/** The unbroken stretches of squares. The first is the one that opens the line, and may be empty. */
function stretchesOf(parts: readonly string[], isSquare: (part: string) => boolean): string[][] {
  const stretches: string[][] = [[]];
  for (const part of parts) {
    if (isSquare(part)) stretches[stretches.length - 1].push(part);
    else stretches.push([]);
  }
  return stretches;
}

function holdsPackedRow(text: string, { isSquare, width }: Notation): boolean {
  return stretchesOf([...text.trim()], (mark) => mark === '0' || isSquare(mark)).some(
    (marks, index) =>
      marks.length === width &&
      (index === 0 || width > 2) &&
      marks.every(isSquare) &&
      marks.some(isDigit),
  );
}

/**
 * A full stop or a backslash clue is a square wherever it stands, and any other clue if it stands
 * alone. Titles have digits, dashes, times and `#` too, so those count only side by side: two at the
 * start of the line, or three within it.
 */
export function holdsSquares(line: Line, notation: Notation): boolean {
  const { isSquare, width, isFilled, isPacked } = notation;
  const written = withoutAddresses(line.text).replace(SIZE, 'size');
  const text = written.replace(WRAPPING, '');
  if (isPacked && [written, text].some((one) => holdsPackedRow(one, notation))) return true;

  const parts = text
    .trim()
    .replace(/ +/g, ' ')
    .split(/ ?[|\t;,] ?| /);
  const joiner = parts.length === 1 ? notation.joiner : '\\';
  if (parts.some((part) => part === '.' || halvesOf(part, joiner)?.some(Boolean))) return true;

  const enough = width > 2 ? 3 : 2;
  return stretchesOf(parts, isSquare).some((stretch, index) => {
    const squares = stretch.filter((part) => part !== '');
    // Under clues a row has its border, so digits alone are a size, a heading or an answer.
    if (!squares.some((part) => isFilled || !isDigit(part))) return false;
    if (squares.length >= enough || stretch.length >= Math.max(width, 2)) return true;
    return index === 0 && stretch.length > 1 && !/^# \d/.test(text);
  });
}

export function squaresOutsideGrid(line: Line): PuzzleError {
  return new PuzzleError(
    'this line holds squares, but is not a whole row and nothing else. If it is a row, remove any note or label from it. If it is not, reword or remove it.',
    line,
  );
}

/** `//` would pass for a black square, but where only one row has it, that row has been commented out. */
function checkNotCommented(rows: readonly Line[]): void {
  const slashed = rows.filter(({ text }) => text.includes('//'));
  if (slashed.length === 1 && /^\s*\/\/(?!.*\/\/)/.test(slashed[0].text))
    throw squaresOutsideGrid(slashed[0]);
}

/** Each line that is no row is held against the grid above it and the grid below it. */
export function checkSkipped(
  lines: readonly Line[],
  grids: readonly (readonly Line[])[],
  joiner: string,
): void {
  grids.forEach(checkNotCommented);
  const isRow = new Set(grids.flat());
  if (isRow.size === lines.length) return;
  const notations = grids.map((rows) => notationOf(rows, joiner));
  let below = 0;
  for (const line of lines) {
    if (line === grids[below]?.[0]) below++;
    if (isRow.has(line)) continue;
    const beside = notations.slice(Math.max(below - 1, 0), below + 1);
    if (beside.some((notation) => holdsSquares(line, notation))) throw squaresOutsideGrid(line);
  }
}
