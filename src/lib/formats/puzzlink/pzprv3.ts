import { puzzleFromGrid, WHITE, type Square } from '../../puzzle/grid.ts';
import { checkWidth } from '../grid/fields.ts';
import { readSide } from '../limits.ts';
import type { Found } from '../found.ts';
import { endOf, PuzzleError, quote, split, trim, words, type Span } from '../source.ts';

const CUT_OFF = 'the file is cut off: it ends before the grid does.';
const ENTRIES = /^[\d.\s,[\]+-]+$/;
/** What the player saves after the entries: its history, details of the puzzle, or its address. */
const NOTES = /^(\w+:\s*[{[]|https?:)/;

export function isPzprv3Header({ text }: Span): boolean {
  return /^\s*pzprv3(\.\d+)?\s*(\/|$)/.test(text);
}

function readSum(field: Span): number | null {
  if (!/^(\d{1,9}|-1)$/.test(field.text))
    throw new PuzzleError(`${quote(field)} is not a sum.`, field);
  return Number(field.text) > 0 ? Number(field.text) : null;
}

/** Across comes first here, which is the reverse of every other format. */
function readSquare(field: Span, row: number, col: number): Square {
  if (row === 0) return { white: false, across: null, down: readSum(field) };
  if (col === 0) return { white: false, across: readSum(field), down: null };
  if (field.text === '.') return WHITE;
  const halves = split(field, ',');
  if (halves.length !== 2)
    throw new PuzzleError(`${quote(field)} is not a square. Write . or across,down.`, field);
  return { white: false, across: readSum(halves[0]), down: readSum(halves[1]) };
}

/**
 * `lines` starts at the header. Gives the genre if it is not kakuro. The player's entries, and its
 * notes up to a blank line, belong to the file but are left unread.
 */
export function readPzprv3(lines: readonly Span[]): Found | Span {
  const end = endOf(lines[lines.length - 1]);
  const [, genre = end, height = end, width = end, ...rest] = lines
    .flatMap((line) => split(line, '/'))
    .map(trim)
    .filter(({ text }) => text !== '');
  if (genre === end) throw new PuzzleError(CUT_OFF, end);
  if (genre.text !== 'kakuro') return genre;
  const rows = readSide(height, 'rows');
  const cols = readSide(width, 'columns');
  if (rest.length <= rows) throw new PuzzleError(CUT_OFF, end);

  const grid = rest.slice(0, rows + 1).map((line, row) => {
    const fields = words(line);
    checkWidth(fields, cols + 1, line, 'its size calls for');
    return fields.map((field, col) => readSquare(field, row, col));
  });
  let lastLine = rest[rows].line;
  let isInNotes = false;
  for (const [index, { line, text }] of rest.slice(rows + 1).entries()) {
    const isEntries = index < rows && ENTRIES.test(text);
    isInNotes ||= NOTES.test(text);
    if (line > lastLine && !isEntries && !(isInNotes && line === lastLine + 1)) break;
    lastLine = line;
  }
  return { puzzle: puzzleFromGrid(grid), start: lines[0], lastLine };
}

export function* pzprv3FilesIn(lines: readonly Span[]): Generator<Found | Span> {
  const headers = lines.flatMap((line, index) => (isPzprv3Header(line) ? [index] : []));
  for (const [count, header] of headers.entries())
    yield readPzprv3(lines.slice(header, headers[count + 1]));
}
