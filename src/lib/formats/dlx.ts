import { itemOf, type CoverProblem, type Use } from '../xcc/problem.ts';
import { columnName, isMatrix, readRow, widthOf } from './dlx-matrix.ts';
import { attempt, linesOf, PuzzleError, quote, slice, START, words, type Span } from './source.ts';

export const BAR = '|';
/** From a word that begins with `//` to the end of the line. */
export const COMMENT = /(^|\s)\/\/.*/;
/** What starts a comment in other languages, and here would be an item. */
export const OTHER_COMMENT = /^(#+|%|;|--|\/\*)$/;
/** Knuth's DLX3 writes `2|tea` or `1:3|tea` for an item that is covered several times. */
const MULTIPLICITY = /^\d+(:\d+)?\|/;

/** An option as it was typed. One with no primary item is not part of the problem. */
export interface OptionLine {
  readonly line: number;
  readonly uses: readonly Use[];
  readonly isDropped: boolean;
}

/** A problem, and where its parts stand in the text. */
export interface CoverReading {
  readonly problem: CoverProblem;
  /** A 0/1 matrix has none. */
  readonly itemLine: number | null;
  readonly optionLines: readonly OptionLine[];
  readonly warnings: readonly string[];
}

type Kind = 'primary' | 'secondary';

function readItems(line: Span): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  let kind: Kind = 'primary';
  for (const word of words(line)) {
    if (word.text === BAR) {
      if (kind === 'secondary')
        throw new PuzzleError(
          'This is a second bar. One is enough to end the primary items.',
          word,
        );
      kind = 'secondary';
    } else if (MULTIPLICITY.test(word.text)) {
      throw new PuzzleError(
        `${quote(word)} is a multiplicity, from Knuth’s DLX3, and those are not read. Here each primary item is covered exactly once.`,
        word,
      );
    } else if (word.text.includes(':')) {
      throw new PuzzleError(
        `${quote(word)} has a colon, but this line only names the items.`,
        word,
      );
    } else if (word.text.includes(BAR)) {
      throw new PuzzleError(`The bar in ${quote(word)} needs a space on each side.`, word);
    } else if (kinds.has(word.text)) {
      throw new PuzzleError(`The item ${quote(word)} is declared twice.`, word);
    } else {
      kinds.set(word.text, kind);
    }
  }
  return kinds;
}

function readUse(word: Span, kinds: ReadonlyMap<string, Kind>, itemLine: number): Use {
  const colon = word.text.indexOf(':');
  const name = colon < 0 ? word : slice(word, 0, colon);
  if (name.text.includes(BAR))
    throw new PuzzleError('An option cannot have a bar. Start a comment with //.', word);
  if (name.text === '') throw new PuzzleError('A colon needs an item just before it.', word);
  if (!kinds.has(name.text))
    throw new PuzzleError(`${quote(name)} is not one of the items on line ${itemLine}.`, word);
  if (colon < 0) return name.text;

  const colour = slice(word, colon + 1);
  if (kinds.get(name.text) === 'primary')
    throw new PuzzleError(`${quote(name)} is a primary item, so it cannot have a colour.`, word);
  if (colour.text === '') throw new PuzzleError('A colon needs a colour just after it.', colour);
  // Any one character is a colour, but in a longer one these mean that a space is missing.
  if (colour.text.length > 1 && /[:|]/.test(colour.text))
    throw new PuzzleError(`The colour ${quote(colour)} has a colon or a bar in it.`, colour);
  return [name.text, colour.text];
}

function readOption(line: Span, kinds: ReadonlyMap<string, Kind>, itemLine: number): OptionLine {
  const seen = new Set<string>();
  const uses = words(line).map((word) => {
    const use = readUse(word, kinds, itemLine);
    const text = itemOf(use);
    if (seen.has(text))
      throw new PuzzleError(`This option has the item ${quote({ ...word, text })} twice.`, word);
    seen.add(text);
    return use;
  });
  const isDropped = uses.every((use) => kinds.get(itemOf(use)) === 'secondary');
  return { line: line.line, uses, isDropped };
}

/** In `a b # items`, the last two words would be items that nothing covers, and the count would be 0. */
function checkNoOtherComment(itemLine: Span, options: readonly OptionLine[]): void {
  const mark = words(itemLine).find(({ text }) => OTHER_COMMENT.test(text));
  if (!mark || options.some(({ uses }) => uses.some((use) => itemOf(use) === mark.text))) return;
  throw new PuzzleError(`No option has the item ${quote(mark)}. Start a comment with //.`, mark);
}

function readingOf(
  primary: readonly string[],
  secondary: readonly string[],
  itemLine: number | null,
  optionLines: readonly OptionLine[],
): CoverReading {
  const options = optionLines.filter(({ isDropped }) => !isDropped).map(({ uses }) => uses);
  const warnings = optionLines
    .filter(({ isDropped }) => isDropped)
    .map(({ line }) => `Line ${line}: This option has no primary item, so it is left out.`);
  return { problem: { primary, secondary, options }, itemLine, optionLines, warnings };
}

function readNamed([first, ...rest]: readonly Span[]): CoverReading {
  const kinds = readItems(first);
  const itemsOf = (kind: Kind): string[] =>
    [...kinds.keys()].filter((item) => kinds.get(item) === kind);
  const optionLines = attempt(() => rest.map((line) => readOption(line, kinds, first.line)));
  if (optionLines instanceof PuzzleError) {
    if (!rest.every((line) => widthOf(line) > 2)) throw optionLines;
    throw new PuzzleError(
      'A 0/1 matrix follows, but this line is not a row of it. If it is a title, a size or names, start it with //.',
      first,
    );
  }
  checkNoOtherComment(first, optionLines);
  return readingOf(itemsOf('primary'), itemsOf('secondary'), first.line, optionLines);
}

function readMatrix(lines: readonly Span[]): CoverReading {
  const items = Array.from({ length: widthOf(lines[0]) }, (_, column) => columnName(column));
  // A spreadsheet writes an empty row as its separators.
  const rows = lines.filter(({ text }) => /[^\s,;]/.test(text));
  const optionLines = rows.map((line) => {
    const uses = readRow(line, items);
    return { line: line.line, uses, isDropped: uses.length === 0 };
  });
  return readingOf(items, [], null, optionLines);
}

function withoutComments(lines: readonly Span[]): Span[] {
  return lines
    .map((line) => ({ ...line, text: line.text.replace(COMMENT, '') }))
    .filter(({ text }) => /^\s*[^\s|]/.test(text));
}

function readLines(lines: readonly Span[]): CoverReading {
  if (lines.length === 0)
    throw new PuzzleError('There are no items. Name them on one line, as in “a b c”.', START);
  return isMatrix(lines) ? readMatrix(lines) : readNamed(lines);
}

export function readCoverText(text: string): CoverReading {
  return readLines(withoutComments(linesOf(text.normalize('NFKC'))));
}

/** A grid of digits can be sound DLX text too, but its later rows are as long as its first. */
export function isCoverText(all: readonly Span[]): boolean {
  const lines = withoutComments(all);
  if (lines.length < 2) return false;
  const names = words(lines[0]);
  if (names.some(({ text }) => MULTIPLICITY.test(text) && /\|\p{L}{2}/u.test(text))) return true;
  if (attempt(() => readLines(lines)) instanceof PuzzleError) return false;
  const shorter = lines.filter((line) => words(line).length < names.length);
  return isMatrix(lines) || shorter.length * 2 >= lines.length - 1;
}

/** Adds a bar after items named 0 and 1, if their text would otherwise be read as a matrix. */
export function keptAsNames(text: string): string {
  const lines = withoutComments(linesOf(text));
  if (!isMatrix(lines)) return text;
  const typed = text.split('\n');
  const [{ line, text: names }] = lines;
  return typed.with(line - 1, `${names} ${BAR}${typed[line - 1].slice(names.length)}`).join('\n');
}

/** Reads Knuth's DLX text, or a 0/1 matrix. Throws `PuzzleError`. */
export function parseCoverProblem(
  text: string,
  { onWarning }: { readonly onWarning?: (warning: string) => void } = {},
): CoverProblem {
  const { problem, warnings } = readCoverText(text);
  for (const warning of warnings) onWarning?.(warning);
  return problem;
}
