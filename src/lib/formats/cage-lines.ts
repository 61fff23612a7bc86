import { valueIn } from '../puzzle/clues.ts';
import type { Cage, Coordinates, Puzzle, Solution } from '../puzzle/model.ts';
import type { Found } from './found.ts';
import {
  endOf,
  matches,
  PuzzleError,
  quote,
  slice,
  withoutAddresses,
  type Span,
} from './source.ts';

const CAGE = 'cage P sum 12 r1c1 r1c2';
const EXAMPLE = `A cage line reads like “${CAGE}”.`;
const SIGN_OF_CAGE = /(?:^|[^\p{L}\d])(cage|(?:r\d+c\d+)+)(?![\p{L}\d])/iu;

function wordsOfCageLine(line: Span): Span[] {
  return matches(slice(line, line.text.search(/cage/i)), /[^\s|;,"]+/g);
}

/** Whether a name would be read back as it is from a cage line. */
export function isCageName(name: string): boolean {
  return /^[^\s|;,"]+$/.test(name);
}

/** A cage's line may be quoted, or stand in a table. */
export function isCageLine({ text }: Span): boolean {
  return /^[\s>|;,"]*cage[\s|;,"]/i.test(text) && /\b(sum|product|r\d+c\d+)\b/i.test(text);
}

/** The error for the first of these lines, none a cage line, that names a cell or says “cage”. */
export function strayCage(lines: readonly Span[]): PuzzleError | undefined {
  for (const line of lines) {
    const sign =
      SIGN_OF_CAGE.test(line.text) && SIGN_OF_CAGE.exec(withoutAddresses(line.text))?.[1];
    if (!sign) continue;
    const start = line.text.indexOf(sign);
    const place = slice(line, start, start + sign.length);
    const fault = /\d/.test(sign) ? `names the cell ${quote(place)}` : 'has the word “cage”';
    return new PuzzleError(
      `this line ${fault}, but is no cage. Write each cage on one line of its own, as in “${CAGE}”, or reword or remove this line.`,
      place,
    );
  }
  return undefined;
}

function cellName({ row, col }: Coordinates): string {
  return `r${row}c${col}`;
}

function readCage(line: Span, cellsByName: ReadonlyMap<string, number>, answer?: Solution): Cage {
  const [, name, operation = endOf(line), clue = endOf(line), ...places] = wordsOfCageLine(line);
  const kind = operation.text.toLowerCase();
  if (kind !== 'sum' && kind !== 'product') {
    throw new PuzzleError(
      `“sum” or “product” should follow the cage’s name. ${EXAMPLE}`,
      operation,
    );
  }
  if (!/^[1-9]\d{0,8}$/.test(clue.text)) {
    throw new PuzzleError(`the cage’s ${kind} should stand here. ${EXAMPLE}`, clue);
  }
  if (places.length === 0) throw new PuzzleError(`the cage has no cells. ${EXAMPLE}`, endOf(line));

  const cells = new Set<number>();
  for (const place of places) {
    const cell = cellsByName.get(place.text.toLowerCase());
    if (cell === undefined) {
      throw new PuzzleError(
        `${quote(place)} is not a white cell. r1c1 is the top left square inside the clue border.`,
        place,
      );
    }
    if (cells.has(cell)) throw new PuzzleError(`${quote(place)} is in this cage twice.`, place);
    cells.add(cell);
  }

  const cage: Cage = { kind, name: name.text, clue: Number(clue.text), cells: [...cells] };
  if (answer && new Set(cage.cells.map((cell) => answer[cell])).size < cells.size) {
    throw new PuzzleError('a digit repeats in this cage.', name);
  }
  if (answer && valueIn(cage, answer) !== cage.clue) {
    throw new PuzzleError(`the cage’s digits have the ${kind} ${valueIn(cage, answer)}.`, clue);
  }
  return cage;
}

/** Adds the cages that the lines describe. With an answer, they must agree with it. */
export function withCageLines(puzzle: Puzzle, lines: readonly Span[], answer?: Solution): Puzzle {
  if (lines.length === 0) return puzzle;
  const cellsByName = new Map(puzzle.cells.map((cell, index) => [cellName(cell), index]));
  return { ...puzzle, cages: lines.map((line) => readCage(line, cellsByName, answer)) };
}

/** A cage line belongs to the puzzle above it, or else to the first. */
export function withCages(found: readonly Found[], cageLines: readonly Span[]): Found[] {
  const cages = found.map((): Span[] => []);
  let owner = 0;
  for (const line of cageLines) {
    while (owner + 1 < found.length && found[owner + 1].start.line < line.line) owner++;
    cages[owner].push(line);
  }
  return found.map((each, index) => ({
    ...each,
    puzzle: withCageLines(each.puzzle, cages[index], each.answer),
  }));
}

export function writeCageLines({ cages, cells }: Puzzle): string[] {
  return cages.map((cage) =>
    [
      'cage',
      cage.name,
      cage.kind,
      cage.clue,
      ...cage.cells.map((cell) => cellName(cells[cell])),
    ].join(' '),
  );
}
