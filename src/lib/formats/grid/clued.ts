import { puzzleFromGrid } from '../../puzzle/grid.ts';
import type { Puzzle } from '../../puzzle/model.ts';
import { colourSpellings, type Spelling } from './colours.ts';
import { PuzzleError, quote } from '../source.ts';
import { halvesOf, isDigit, USUAL_BLACK } from './spelling.ts';
import { sideBySide, type Table } from './table.ts';

/** The first row holds only down clues, and the first column only across clues. */
function isDownFirst({ rows }: Table, joiner: string): boolean {
  const lean = (field: string): number => {
    const [first, second] = halvesOf(field, joiner) ?? [0, 0];
    return Math.sign(first) - Math.sign(second);
  };
  const top = rows[0].reduce((sum, field) => sum + lean(field), 0);
  return top >= rows.reduce((sum, row) => sum + lean(row[0]), 0);
}

/** The grid, and its spellings other than clues. Squares that share one are the same object. */
function spell({ rows }: Table, joiner: string, downFirst: boolean): [Spelling[][], Spelling[]] {
  const spellings = new Map<string, Spelling>();
  function spellingOf(text: string, row: number, col: number): Spelling {
    const halves = text.length > 1 || text === joiner ? halvesOf(text, joiner) : undefined;
    const isClue = halves !== undefined && halves[0] + halves[1] > 0;
    const known = isClue ? undefined : spellings.get(text);
    if (known) return known;
    const spelling: Spelling = {
      text,
      first: [row, col],
      isJoined: halves !== undefined,
      down: halves?.[downFirst ? 0 : 1] || null,
      across: halves?.[downFirst ? 1 : 0] || null,
      given: isDigit(text) ? Number(text) : null,
      white: false,
      count: 0,
      onBorder: undefined,
      isAfterClue: false,
    };
    if (!isClue) spellings.set(text, spelling);
    return spelling;
  }
  const grid = rows.map((fields, row) => fields.map((text, col) => spellingOf(text, row, col)));
  return [grid, [...spellings.values()]];
}

function checkCluesHaveCells(table: Table, grid: readonly Spelling[][], order: string): void {
  function fail(fault: string, row: number, col: number): never {
    throw new PuzzleError(
      `the ${fault}. Clues here are written ${order}.`,
      table.placeOf(row, col),
    );
  }
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      const { across, down } = grid[row][col];
      if (across && !grid[row][col + 1]?.white)
        fail(`across clue ${across} has no white cell to its right`, row, col);
      if (down && !grid[row + 1]?.[col].white)
        fail(`down clue ${down} has no white cell below it`, row, col);
    }
  }
}

/** Bullets or labels outside the true border would pass for black squares, and move every cell. */
function checkNoMargin(table: Table, grid: readonly Spelling[][]): void {
  const column = (col: number): Spelling[] => grid.map((squares) => squares[col]);
  for (const [side, edge, inner] of [
    ['row', grid[0], grid.at(1)],
    ['column', column(0), grid[0].length > 1 ? column(1) : undefined],
  ] as const) {
    if (!inner || inner.some(({ white }) => white)) continue;
    const isForeign = (square: Spelling): boolean =>
      !square.isJoined && !USUAL_BLACK.test(square.text) && !inner.includes(square);
    if (!edge.some(isForeign)) continue;
    throw new PuzzleError(
      `the first ${side} could be labels or black squares. Remove it, or write # for each black square.`,
      table.placeOf(0, 0),
    );
  }
}

/** A mark beside a digit may only pick out a given. Any two of these signs leave that open. */
function checkCluesExplainGrid(table: Table, { runs, cells }: Puzzle): void {
  const clued = runs.filter(({ clue }) => clue !== null);
  const signs = [
    clued.length * 2 < runs.length,
    cells.every(({ given }) => given !== null),
    clued.every(({ row, col }) => row > 0 && col > 0),
  ];
  if (clued.length === 0 || signs.filter(Boolean).length < 2) return;
  const place = table.placeOf(clued[0].row, clued[0].col);
  throw new PuzzleError(
    `${quote(place)} could be a clue or a given. Write a clue as down\\across, as in 7\\11, and a given as a digit alone.`,
    place,
  );
}

/** Reads a grid with its clue border. What a symbol means follows from where it stands. */
export function readClued(table: Table, joiner: string): Puzzle {
  const downFirst = isDownFirst(table, joiner);
  const [grid, spellings] = spell(table, joiner, downFirst);
  colourSpellings(table, grid, spellings);
  checkCluesHaveCells(table, grid, downFirst ? `down${joiner}across` : `across${joiner}down`);
  const seam = table.seams.find((col) => !grid.some((squares) => squares[col].white));
  if (seam !== undefined) throw sideBySide(table, seam);
  checkNoMargin(table, grid);
  const puzzle = puzzleFromGrid(grid);
  if (joiner !== '\\') checkCluesExplainGrid(table, puzzle);
  return puzzle;
}
