import { PuzzleError, START, type Span } from './source.ts';

export const MAX_DIMACS_BYTES = 25_000_000;

/** How gzip, xz, bzip2 and zip files begin, once they have been taken for text. */
const COMPRESSED = /^(\p{Cc}[\x8B\uFFFD‹]|.7zXZ|BZh\d|PK\p{Cc}{2})/u;
const COMMENT = /^\s*c|\sc(\s|$)/i;

/** Whether a text is meant as DIMACS clauses, even faulty ones. */
export function looksLikeDimacs(text: string): boolean {
  return /^[^\S\r\n]*p[ \t]+w?cnf\b/im.test(text);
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
  let line = 1;
  for (const [piece] of text.replace(/^\uFEFF/, '').matchAll(/[^\r\n]+|\r\n?|\n/g)) {
    if (piece[0] === '\n' || piece[0] === '\r') {
      line++;
      continue;
    }
    const comment = piece.search(COMMENT);
    const said = (comment < 0 ? piece : piece.slice(0, comment)).trimEnd();
    // Slides and papers print a minus as a dash.
    if (said) yield { text: said.replace(/[−–]/g, '-'), line, column: 1 };
  }
}
