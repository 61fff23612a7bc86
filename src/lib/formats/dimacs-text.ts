import { PuzzleError, START, trim, type Span } from './source.ts';

export const MAX_DIMACS_BYTES = 25_000_000;

/** How gzip, xz, bzip2 and zip files begin, once they have been taken for text. */
const COMPRESSED = /^(\p{Cc}[\x8B\uFFFD‹]|.7zXZ|BZh\d|PK\p{Cc}{2})/u;
const ZERO = '0'.charCodeAt(0);
const COMMENT = /^ *c| c( |$)/i;

/** Whether a text is meant as DIMACS clauses, even faulty ones. */
export function looksLikeDimacs(text: string): boolean {
  return /^[ \t\uFEFF]*p[ \t]+w?cnf\+?[ \t]*(\d|$)/im.test(text);
}

/** For a file's size, before it is read. */
export function checkDimacsBytes(bytes: number): void {
  if (bytes <= MAX_DIMACS_BYTES) return;
  throw new PuzzleError(
    `the input is over the limit of ${MAX_DIMACS_BYTES / 1e6} MB. Give it to a full solver, such as CaDiCaL.`,
    START,
  );
}

/** The lines that say something, without their comments. They come one at a time, as there may be millions. */
export function* dimacsLinesOf(text: string): Generator<Span> {
  if (COMPRESSED.test(text))
    throw new PuzzleError(
      'this file is compressed. Unpack it first, with gunzip, unxz or the like, and use the .cnf file inside.',
      START,
    );
  checkDimacsBytes(text.length);
  if (text.includes('\0'))
    throw new PuzzleError('this is not plain text. Unpack it, or save it as UTF-8.', START);
  // Slides and papers print a minus as a dash.
  const plain = text
    .replace(/^\uFEFF/, '')
    .replace(/[−–]/g, '-')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n ]/g, ' ');
  for (let line = 1, start = 0; start < plain.length; line++) {
    const end = plain.indexOf('\n', start);
    const piece = plain.slice(start, end < 0 ? undefined : end);
    start += piece.length + 1;
    const comment = piece.search(COMMENT);
    const said = (comment < 0 ? piece : piece.slice(0, comment)).trimEnd();
    if (said) yield { text: said, line, column: 1 };
  }
}

/** SATLIB's files end with a line `%` and a line `0`, which is no clause. */
export function* beforeEnding(lines: Iterable<Span>): Generator<Span> {
  let ending: Span | undefined;
  for (const line of lines) {
    if (!ending && line.text.trim() === '%') ending = line;
    else if (!ending) yield line;
    else if (line.text.trim() !== '0')
      throw new PuzzleError(
        `this comes after the “%” on line ${ending.line}, which ends the formula. Remove one or the other.`,
        trim(line),
      );
  }
}

/** The literal or 0 that each word spells, or NaN. Splitting the line and calling `Number` takes far longer. */
export function numbersIn({ text }: Span): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === ' ') continue;
    const sign = text[at] === '-' ? -1 : 1;
    const isSigned = sign < 0 || text[at] === '+';
    if (isSigned) at++;
    let size = 0;
    for (; at < text.length && text[at] !== ' '; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      size = digit >= 0 && digit <= 9 ? 10 * size + digit : NaN;
    }
    numbers.push(isSigned && size === 0 ? NaN : sign * size);
  }
  return numbers;
}
