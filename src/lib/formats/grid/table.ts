import { checkWidth, fieldsOf } from './fields.ts';
import { checkSide } from '../limits.ts';
import { PuzzleError, type Span } from '../source.ts';
import { commonest } from './spelling.ts';

/** A line, split as it would be if it stood alone. */
export interface Line extends Span {
  readonly separator: string;
  readonly fields: readonly string[];
  hasClue: boolean;
  /** What parts it from the line before, beyond the spacing that every row has. */
  after: 'gap' | 'frame' | undefined;
}

/** Rows of equal length, without their padding. */
export interface Table {
  readonly rows: readonly (readonly string[])[];
  /** The columns that follow an empty one inside the grid. */
  readonly seams: readonly number[];
  placeOf(row: number, col: number): Span;
}

/** A line's squares. One field alone is a row of a filled grid, written without separators. */
export function squaresOf({ fields, hasClue }: Line): readonly string[] {
  if (hasClue) return fields;
  const [first = '', second] = fields.filter((field) => field !== '');
  const isPacked =
    second === undefined &&
    !/[\s,;|]/.test(first) &&
    (fields.length === 1 || /^(?!-1$).*(\d.|.\d)/.test(first));
  return isPacked ? Array.from(first) : fields;
}

/** What to split every line by, if they disagree. */
function sharedSeparator(lines: readonly Line[]): string | undefined {
  if (lines.every((line) => line.separator === lines[0].separator)) return undefined;
  const shared = commonest(lines.map((line) => line.separator));
  // Tabs among spaces only line the squares up.
  return shared === '\t' && lines[0].separator === ' ' ? ' ' : shared;
}

/** A row may be longer or shorter than the first only by empty fields after the `kept` columns. */
function checkOnlyPaddingDiffers(
  lines: readonly Line[],
  split: Table['rows'],
  kept: readonly number[],
  spansOf: (row: number) => Span[],
): void {
  const width = split[0].length;
  const [first = 0, last = 0] = [kept.at(0), kept.at(-1)];
  const ragged = [...split.keys()].filter((row) => split[row].length !== width);
  // Where an empty field is a square, a stray separator would move the squares after it.
  const isLoose = split.every((row) => kept.every((col) => row[col] !== ''));
  for (const row of ragged) {
    const { length } = split[row];
    if (isLoose && length > last && split[row].slice(last + 1).join('') === '') continue;
    // Against rows that all agree, it is the first that is wrong.
    if (ragged.length === split.length - 1 && ragged.length > 1 && first === 0)
      if (ragged.every((other) => split[other].length === length))
        checkWidth(spansOf(0), length, lines[0], 'the others have');
    const margin = length > first + width - 1 - last ? width - 1 - last : 0;
    const end = split[row].slice(length - margin).join('') === '' ? length - margin : length;
    checkWidth(spansOf(row).slice(first, end), last + 1 - first, lines[row]);
    throw new PuzzleError('this row has a stray or missing separator.', lines[row]);
  }
}

/** `mayBePacked` allows rows without separators. */
export function tableOf(lines: readonly Line[], mayBePacked: boolean): Table {
  const separator = sharedSeparator(lines);
  const split = lines.map((line) => {
    if (mayBePacked) return squaresOf(line);
    return separator === undefined ? line.fields : fieldsOf(line.text, separator);
  });

  function spansOf(row: number): Span[] {
    const { text, line, fields, separator: own } = lines[row];
    const starts: number[] = [];
    fieldsOf(text, mayBePacked ? own : (separator ?? own), starts);
    const isPacked = mayBePacked && split[row] !== fields;
    return split[row].map((field, col) => ({
      text: field,
      line,
      column: 1 + (isPacked ? starts[fields.findIndex(Boolean)] + col : starts[col]),
    }));
  }

  const width = split[0].length;
  checkSide(lines.length - 1, 'rows', lines[lines.length - 1]);
  const kept = [...split[0].keys()].filter((col) => split.some((row) => row[col]));
  checkSide(kept.length - 1, 'columns', lines[0]);
  const isRagged = split.some((row) => row.length !== width);
  if (isRagged) checkOnlyPaddingDiffers(lines, split, kept, spansOf);
  const isWhole = kept.length === width && !isRagged;
  return {
    rows: isWhole ? split : split.map((row) => kept.map((col) => row[col])),
    seams: [...kept.keys()].filter((col) => col > 0 && kept[col] > kept[col - 1] + 1),
    placeOf: (row, col) => spansOf(row)[kept[col]],
  };
}

export function sideBySide(table: Table, seam: number): PuzzleError {
  return new PuzzleError(
    'the column before this one is empty: is this one grid or two? Remove the column, or put the second grid below the first.',
    table.placeOf(0, seam),
  );
}
