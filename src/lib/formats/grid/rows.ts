import { areAlike } from './lines.ts';
import { numbersIn } from './size.ts';
import type { Span } from '../source.ts';
import { isDigit, isWord, USUAL_BLACK, USUAL_WHITE } from './spelling.ts';
import { squaresOf, type Line } from './table.ts';

const COMMENT = /^\s*(#+|\/\/|%) /;
const DIGITS_AND_BLACKS = /^[\d#\s|;,"-]+$/;

/** How a line compares with some rows. */
interface Likeness {
  /** Whether the line splits into as many squares as the rows do. */
  readonly fits: boolean;
  /** The rows' spellings. */
  readonly seen: ReadonlySet<string>;
  /** The line's squares that are not empty, and those of them that are new and unfamiliar. */
  readonly written: readonly string[];
  readonly slips: readonly string[];
}

function likenessOf(line: Line, rows: readonly Line[], isFilled: boolean): Likeness {
  const split = (one: Line): readonly string[] => (isFilled ? squaresOf(one) : one.fields);
  const seen = new Set(rows.flatMap(split));
  const written = split(line).filter((field) => field !== '');
  const slips = written.filter(
    (field) =>
      !isDigit(field) && !seen.has(field) && !USUAL_WHITE.test(field) && !USUAL_BLACK.test(field),
  );
  return { fits: areAlike(line, rows[0]), seen, written, slips };
}

/** A row with a word typed into it, as opposed to a title, a comment or a footer. */
function isRowWithWord(line: Line, row: Line, like: Likeness): boolean {
  const isBelow = line.line > row.line;
  if (!isBelow && COMMENT.test(line.text) && !line.fields.includes('#', 1)) return false;
  const words = like.slips.filter(
    (slip) => line.fields.length === 1 || /\p{L}/u.test(slip) || slip.length > 5,
  );
  // A word among empty fields is a title, unless it is just below rows that have them too.
  const isSparseRow = isBelow && !line.after && like.seen.has('') && !/\s/.test(words[0]);
  return like.fits && words.length <= 1 && (like.written.length > 2 || isSparseRow);
}

/** Digits make a row of a filled grid, even one of the wrong length, unless they are like 5x5. */
function isRowOfDigits({ text, fields }: Line, { fits, written, slips }: Likeness): boolean {
  if (DIGITS_AND_BLACKS.test(text)) return true;
  if (fits) return /[1-9]/.test(text);
  if (fields.filter(isDigit).length > 2) return true;
  return slips.length <= 1 && written.filter(isDigit).length > 1 && !/\d *[x×] *\d/.test(text);
}

/** Holds for a row with one slip in it too: skipped as a title, it would change the puzzle. */
export function couldBeRow(line: Line, rows: readonly Line[], isFilled: boolean): boolean {
  if (line.hasClue) return true;
  const like = likenessOf(line, rows, isFilled);
  const { fits, seen, written, slips } = like;
  if (line.fields.some((field) => isWord(field) && !seen.has(field)))
    return isRowWithWord(line, rows[0], like);
  if (isFilled && isRowOfDigits(line, like)) return true;
  if (!fits) return slips.length === 0 && written.length > 1;
  return (line.fields.length > 1 ? new Set(slips).size : slips.length) <= 1;
}

/** The surest row of a filled grid: a plain one, away from any size or title. */
function middleRow(lines: readonly Line[]): Line {
  const isPlain = ({ text }: Span): boolean => /\d/.test(text) && DIGITS_AND_BLACKS.test(text);
  const lower = lines.slice(lines.length >> 1);
  return lower.find(isPlain) ?? lower[0];
}

/** A top border holds no digit, so this cannot begin a grid with clues. */
function isHeading(line: Line): boolean {
  if (line.hasClue) return false;
  return numbersIn(line).length > 0 || (line.fields.some(isWord) && line.fields.some(isDigit));
}

/** From the first line that could be a row to the last: nothing between them is skipped. */
export function rowsAmong(lines: readonly Line[]): Line[] {
  const clued = lines.filter((line) => line.hasClue);
  const isFilled = clued.length === 0;
  const models = isFilled ? [middleRow(lines)] : [...clued.slice(0, 3), ...clued.slice(-3)];
  const isRow = (line: Line): boolean => couldBeRow(line, models, isFilled);
  const first = lines.findIndex((line) => (isFilled || !isHeading(line)) && isRow(line));
  return first < 0 ? [] : lines.slice(first, lines.findLastIndex(isRow) + 1);
}
