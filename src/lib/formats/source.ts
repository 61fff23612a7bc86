/** A piece of the input that remembers where it stood. Lines and columns count from 1. */
export interface Span {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export const START: Span = { text: '', line: 1, column: 1 };

/** Input that cannot be read as a puzzle. */
export class PuzzleError extends Error {
  override readonly name = 'PuzzleError';
  readonly line: number;
  readonly column: number;

  constructor(cause: string, { line, column }: Span) {
    super(`Line ${line}, column ${column}: ${cause}`);
    this.line = line;
    this.column = column;
  }
}

/** What a reading gives, or the `PuzzleError` that it throws. */
export function attempt<Result>(read: () => Result): Result | PuzzleError {
  try {
    return read();
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

/** The lines that are not blank, with full-width digits and the like made plain. */
export function linesOf(text: string): Span[] {
  return text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({
      // A cage's name is kept as it was given.
      text: line.startsWith('cage ') ? line : line.normalize('NFKC'),
      line: index + 1,
      column: 1,
    }))
    .filter((line) => line.text.trim() !== '');
}

export function slice(span: Span, start: number, end?: number): Span {
  return { text: span.text.slice(start, end), line: span.line, column: span.column + start };
}

export function endOf(span: Span): Span {
  return slice(span, span.text.length);
}

export function trim(span: Span): Span {
  const start = span.text.search(/\S/);
  return start < 0 ? slice(span, 0, 0) : slice(span, start, span.text.trimEnd().length);
}

export function matches(span: Span, pattern: RegExp): Span[] {
  return Array.from(span.text.matchAll(pattern), ({ index, 0: text }) =>
    slice(span, index, index + text.length),
  );
}

export function words(span: Span): Span[] {
  return matches(span, /\S+/g);
}

export function split(span: Span, separator: string): Span[] {
  let start = 0;
  return span.text.split(separator).map((text) => {
    const piece = slice(span, start, start + text.length);
    start += text.length + separator.length;
    return piece;
  });
}

/** An address may hold any letters and digits by chance. */
export function withoutAddresses(text: string): string {
  return text.replace(/\S+/g, (word) => (/:\/\/|kakuro(\/|%2F)/i.test(word) ? 'address' : word));
}

/** The reader's own text, cut short enough to stand in a message. */
export function quote({ text }: Span): string {
  const shown = text.length > 20 ? `${text.slice(0, 20)}…` : text;
  return `“${shown.replace(/\p{Cc}/gu, '�')}”`;
}
