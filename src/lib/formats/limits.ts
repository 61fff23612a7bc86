import { PuzzleError, START, type Span } from './source.ts';

export const MAX_BYTES = 1_000_000;
/** The most rows, and the most columns, without the clue border. */
export const MAX_SIDE = 200;

export function checkBytes(bytes: number): void {
  if (bytes > MAX_BYTES) throw new PuzzleError('the input is over the limit of 1 MB.', START);
}

export function checkLength(text: string): void {
  // A character is at most three bytes, and one past the limit is enough to know.
  if (text.length * 3 > MAX_BYTES)
    checkBytes(new TextEncoder().encode(text.slice(0, MAX_BYTES + 1)).length);
}

export function checkSide(length: number, side: 'rows' | 'columns', where: Span): void {
  if (length <= MAX_SIDE) return;
  throw new PuzzleError(
    `the grid has ${length} ${side}, and the limit is ${MAX_SIDE}×${MAX_SIDE} cells.`,
    where,
  );
}

/** Reads a width or height that a format states outright. */
export function readSide(span: Span, side: 'rows' | 'columns'): number {
  if (!/^[1-9]\d*$/.test(span.text)) {
    throw new PuzzleError(`the number of ${side} should stand here.`, span);
  }
  checkSide(Number(span.text), side, span);
  return Number(span.text);
}
