import type { Cage, Puzzle } from '../../../lib/puzzle/model.ts';
import { signOf } from '../../../lib/narration/words/names.ts';
import { markPlace, SIDE } from './geometry.ts';

const PADDING = 2;
const LONGEST_NAME = 3;
/** With more columns than this, a phone's squares are so small that a label needs larger type. */
const MOST_COLUMNS_IN_SMALL_TYPE = 7;
const [SMALL_TYPE, LARGE_TYPE] = [17, 23];
/** Roughly, in ems of the clue's type. A name is smaller, and has a gap after it. */
const [DIGIT_WIDTH, LETTER_WIDTH] = [0.52, 0.55];
/** From a label's ends to its words. */
export const LABEL_MARGIN = 4;
/** How much smaller the pencil marks under a label are, as in caged.css. */
export const UNDER_LABEL = 12.5 / 15;

/** A box on the board, by its centre. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A tab at the top of a cell. A long one runs on into the next cell of its cage. */
export interface CageLabel extends Box {
  readonly cage: number;
  readonly cell: number;
  readonly name: string;
  /** Empty on a piece that lies apart from the rest. */
  readonly clue: string;
  readonly typeSize: number;
  /** How wide the name and the clue would be, were there room. */
  readonly widths: readonly [name: number, clue: number];
}

interface Labelling {
  /** Each cage's own label in order, then one for every further piece of a cage that is in pieces. */
  readonly labels: CageLabel[];
  readonly labelled: ReadonlyMap<number, unknown>;
}

/** The parts of a cage that hang together, each in reading order. */
function piecesOf({ cells }: Puzzle, cage: Cage): number[][] {
  const left = new Set(cage.cells.toSorted((a, b) => a - b));
  const pieces: number[][] = [];
  for (const first of left) {
    const piece = new Set([first]);
    for (const cell of piece) {
      left.delete(cell);
      const { row, col } = cells[cell];
      for (const other of left)
        if (Math.hypot(cells[other].row - row, cells[other].col - col) === 1) piece.add(other);
    }
    pieces.push([...piece].sort((a, b) => a - b));
  }
  return pieces;
}

function wordingOf(
  puzzle: Puzzle,
  cage: Cage,
  hasClue: boolean,
): Pick<CageLabel, 'name' | 'clue' | 'typeSize' | 'widths'> {
  const letters = [...cage.name].slice(0, LONGEST_NAME);
  const clue = hasClue ? `${cage.clue}${signOf(cage)}` : '';
  const typeSize = puzzle.cols > MOST_COLUMNS_IN_SMALL_TYPE ? LARGE_TYPE : SMALL_TYPE;
  const ems = [LETTER_WIDTH * letters.length, DIGIT_WIDTH * clue.length];
  const [forName, forClue] = ems.map((each) => Math.round(each * typeSize));
  return { name: letters.join(''), clue, typeSize, widths: [forName, forClue] };
}

/** A label takes a cell that has none yet, in as few cages as can be. Failing that, labels share a cell. */
function label(puzzle: Puzzle): Labelling {
  const crowding: number[] = [];
  for (const cell of puzzle.cages.flatMap(({ cells }) => cells))
    crowding[cell] = (crowding[cell] ?? 0) + 1;
  const labelled = new Map<number, number>();
  const taken = (cell: number): number => labelled.get(cell) ?? 0;
  const pieces = puzzle.cages.map((cage) => piecesOf(puzzle, cage));
  const placed = [
    ...pieces.map(([piece], cage) => ({ cage, piece, hasClue: true })),
    ...pieces.flatMap(([, ...rest], cage) =>
      rest.map((piece) => ({ cage, piece, hasClue: false })),
    ),
  ].map(({ cage, piece, hasClue }) => {
    // It goes by the kind of clue, so that a label stays put while its number is changed.
    const isLong = hasClue && puzzle.cages[cage].kind === 'product';
    const canSpan = (cell: number): boolean =>
      isLong &&
      piece.includes(cell + 1) &&
      puzzle.cells[cell + 1].row === puzzle.cells[cell].row &&
      puzzle.cells[cell + 1].col === puzzle.cells[cell].col + 1 &&
      crowding[cell] + crowding[cell + 1] === 2;
    const [cell] = piece.sort(
      (a, b) =>
        taken(a) - taken(b) || crowding[a] - crowding[b] || Number(canSpan(b)) - Number(canSpan(a)),
    );
    const slot = taken(cell);
    labelled.set(cell, slot + 1);
    const wording = wordingOf(puzzle, puzzle.cages[cage], hasClue);
    return { cage, cell, slot, span: canSpan(cell) ? 2 : 1, wording };
  });
  const labels = placed.map(({ cage, cell, slot, span, wording }) => {
    const { row, col } = puzzle.cells[cell];
    const room = (span * SIDE - 2 * PADDING) / taken(cell);
    const width = Math.min(room, wording.widths[0] + wording.widths[1] + 2 * LABEL_MARGIN);
    const height = Math.max(20, wording.typeSize - 1);
    if (width > SIDE) labelled.set(cell + 1, 1);
    const [x, y] = [col * SIDE + PADDING + slot * room, row * SIDE + PADDING];
    return { cage, cell, x: x + width / 2, y: y + height / 2, width, height, ...wording };
  });
  return { labels, labelled };
}

const known = new WeakMap<Puzzle, Labelling>();

export function labellingOf(puzzle: Puzzle): Labelling {
  const labelling = known.get(puzzle) ?? label(puzzle);
  known.set(puzzle, labelling);
  return labelling;
}

export const isUnderLabel = (puzzle: Puzzle, cell: number): boolean =>
  labellingOf(puzzle).labelled.has(cell);

/** A candidate's place within its cell. Under a label the three rows close up. */
export function markPlaceIn(puzzle: Puzzle, cell: number, digit: number): { x: number; y: number } {
  const { x, y } = markPlace(digit);
  return { x, y: isUnderLabel(puzzle, cell) ? 40 + 0.62 * (y - SIDE / 2) : y };
}

/** A settled digit's place within its cell. */
export function digitPlaceIn(puzzle: Puzzle, cell: number): { x: number; y: number } {
  return { x: SIDE / 2, y: isUnderLabel(puzzle, cell) ? 40 : SIDE / 2 };
}

/** The attributes of a rectangle that stands `margin` clear of a box. */
export function around({ x, y, width, height }: Box, margin: number): Box {
  return {
    x: x - width / 2 - margin,
    y: y - height / 2 - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  };
}
