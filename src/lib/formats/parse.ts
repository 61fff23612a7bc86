import type { AnsweredPuzzle, Puzzle } from '../puzzle/model.ts';
import { isCageLine, strayCage, withCages } from './cage-lines.ts';
import { looksLikeConstraints } from './constraints/recognise.ts';
import { looksLikeDimacs } from './dimacs-text.ts';
import { isCoverText } from './dlx.ts';
import type { Found } from './found.ts';
import { readGrids, readGridsInMessage } from './grid/grids.ts';
import { checkLength, MAX_BYTES } from './limits.ts';
import { isDecoration } from './grid/lines.ts';
import { readLinked } from './puzzlink/linked.ts';
import { isPzprv3Header } from './puzzlink/pzprv3.ts';
import { attempt, linesOf, PuzzleError, START, type Span } from './source.ts';
import { UnknownNotation } from './grid/spelling.ts';

export interface Reading {
  puzzles: Puzzle[];
  /** Titles, footers, size lines and the like. */
  skipped: { line: number; text: string }[];
}

const NOT_TEXT =
  'this is not plain text. If it is a workbook, copy its cells and paste them, or save it as CSV in UTF-8. If it is a picture or a PDF, type its grid, one row a line.';

/** Where the site takes DLX text. */
export const COVER_SANDBOX = 'exact-cover.html#sandbox';
const NOT_KAKURO = `this is an exact cover problem, as DLX text or a 0/1 matrix, and not a Kakuro. Paste it into the sandbox in the chapter on exact cover: ${COVER_SANDBOX}`;

/** Where the site takes a constraint problem. */
export const CONSTRAINT_SANDBOX = 'any-problem.html#sandbox';
const IS_CONSTRAINTS = `this is a constraint problem, and not a Kakuro. Paste it into the sandbox in the chapter on any problem: ${CONSTRAINT_SANDBOX}`;

/** Where the site takes DIMACS text. */
export const CLAUSE_SANDBOX = 'learning.html#sandbox';
const IS_DIMACS = `this is a formula in DIMACS, and not a Kakuro. Paste it into the sandbox in the chapter on learning: ${CLAUSE_SANDBOX}`;

function readLines(text: string): Span[] {
  if (text.includes('\0')) throw new PuzzleError(NOT_TEXT, START);
  // The sandbox takes far longer texts than we do.
  if (looksLikeDimacs(text.slice(0, MAX_BYTES))) throw new PuzzleError(IS_DIMACS, START);
  checkLength(text);
  const lines = linesOf(text);
  if (looksLikeConstraints(text)) throw new PuzzleError(IS_CONSTRAINTS, lines[0]);
  return lines;
}

/** The lines that none of the puzzles, which are in order, was read from. */
function outside(lines: readonly Span[], found: readonly Found[]): Span[] {
  let next = 0;
  return lines.filter(({ line }) => {
    while (next < found.length && found[next].lastLine < line) next++;
    return next === found.length || line < found[next].start.line;
  });
}

function isInTitle(lines: readonly Span[], line: number): boolean {
  return lines.some((one) => one.line === line && /^\s*(#|\/\/|source|from)/i.test(one.text));
}

function gridsAndLinks(lines: readonly Span[]): Found[] {
  const linked = attempt(() => readLinked(lines));
  if (linked instanceof PuzzleError) {
    // A grid's title may name its source, and that link need not be one that we can read.
    const grids =
      isInTitle(lines, linked.line) && !lines.some(isPzprv3Header)
        ? attempt(() => readGridsInMessage(lines))
        : [];
    if (grids instanceof PuzzleError || grids.length === 0) throw linked;
    return grids;
  }
  if (linked.length === 0) return readGrids(lines);

  const grids = readGridsInMessage(outside(lines, linked));
  const known = new Set(grids.map(({ puzzle }) => JSON.stringify(puzzle)));
  const isSource = ({ start }: Found): boolean => grids.length > 0 && isInTitle(lines, start.line);
  const others = linked.filter(
    (link) => !isSource(link) && !known.has(JSON.stringify(link.puzzle)),
  );
  return [...grids, ...others].sort((one, other) => one.start.line - other.start.line);
}

function findPuzzles(lines: readonly Span[]): Found[] {
  const cageLines = lines.filter(isCageLine);
  const rest = cageLines.length > 0 ? lines.filter((line) => !isCageLine(line)) : lines;
  const found = attempt(() => gridsAndLinks(rest));
  // Another notation may be a faulty grid by chance, or a filled one, but never one with clues.
  if (found instanceof PuzzleError || !found.some(({ answer }) => !answer)) {
    if (isCoverText(lines)) throw new PuzzleError(NOT_KAKURO, lines[0]);
    const isJson = lines.some(({ text }) => /^[{[\s]*"\w+"\s*:/.test(text));
    if (isJson || (Array.isArray(found) && found.length === 0))
      throw new UnknownNotation(lines[0] ?? START);
  }
  if (found instanceof UnknownNotation && cageLines.length === 0) throw found;
  const stray = strayCage(rest);
  if (stray) throw stray;
  if (found instanceof PuzzleError) throw found;
  const empty = found.find(({ puzzle }) => puzzle.cells.length === 0);
  if (empty) throw new PuzzleError('the grid has no white cells.', empty.start);
  return withCages(found, cageLines);
}

/** Every puzzle in a text, at least one, and the lines that were no part of any. */
export function readPuzzles(text: string): Reading {
  const lines = readLines(text);
  const found = findPuzzles(lines);
  return {
    puzzles: found.map(({ puzzle }) => puzzle),
    skipped: outside(lines, found)
      .filter((line) => !isCageLine(line) && !isDecoration(line, 0, []))
      .map(({ line, text }) => ({ line, text: text.trim() })),
  };
}

/** Reads every puzzle in a text, or throws a `PuzzleError` with the line, column and cause. */
export function parsePuzzles(text: string): Puzzle[] {
  return findPuzzles(readLines(text)).map(({ puzzle }) => puzzle);
}

function findOnly(text: string): Found {
  const found = findPuzzles(readLines(text));
  if (found.length === 1) return found[0];
  throw new PuzzleError(
    `there are ${found.length} puzzles here, and the second starts on this line. Give one at a time.`,
    found[1].start,
  );
}

/** As `parsePuzzles`, for a text that must hold just one. */
export function parsePuzzle(text: string): Puzzle {
  return findOnly(text).puzzle;
}

/** Reads a filled grid, and keeps the answer that its clues came from. */
export function parseAnswered(text: string): AnsweredPuzzle {
  const { puzzle, answer, start } = findOnly(text);
  if (!answer) throw new PuzzleError('this is not a grid filled with digits.', start);
  return { puzzle, answer };
}
