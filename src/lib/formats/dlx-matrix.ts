import { matches, PuzzleError, quote, endOf, type Span } from './source.ts';

/** One kind of separator throughout, since `0,0 0,1` and `00 01` are names for squares. */
const ROW = /^\s*(?:[01](?:\s+[01])*|[01](?:\s*[,;]\s*[01])+|[01]+)[\s,;]*$/;

/** How many entries a row of 0s and 1s has, or 0 for any other line. */
export function widthOf({ text }: Span): number {
  return ROW.test(text.replaceAll('"', '')) ? text.replace(/[^01]/g, '').length : 0;
}

/** Three 0s and 1s cannot be different names, so after them any other line is a slip. */
export function isMatrix(lines: readonly Span[]): boolean {
  const width = lines.length > 0 ? widthOf(lines[0]) : 0;
  return width > 2 || (width > 0 && lines.every((line) => widthOf(line) === width));
}

/** a to z, then a1 to z1, and so on. */
export function columnName(index: number): string {
  return `${String.fromCharCode(97 + (index % 26))}${Math.floor(index / 26) || ''}`;
}

/** The items whose columns hold a 1. */
export function readRow(line: Span, items: readonly string[]): string[] {
  const entries = matches(line, /[01]|[^\s,;"]+/g);
  const slip = entries.find(({ text }) => text !== '0' && text !== '1');
  if (slip) throw new PuzzleError(`A matrix holds only 0 and 1, not ${quote(slip)}.`, slip);
  if (entries.length !== items.length)
    throw new PuzzleError(
      `The first row of the matrix has ${items.length} columns, and this one has ${entries.length}.`,
      entries[items.length] ?? endOf(line),
    );
  return items.filter((_, column) => entries[column].text === '1');
}
