import { digitsOf, only, setOf, sizeOf, total, type DigitSet } from '../../digits/digit-set.ts';
import { groupsByCell, groupsOf, setsOf, type Group, type Puzzle } from '../../puzzle/model.ts';
import type { Option, Use } from '../../xcc/problem.ts';
import {
  answerFrom,
  cellItem,
  checkSize,
  countCellOptions,
  groupItem,
  placementsOf,
  product,
  type Encoding,
} from '../../encode/encoding.ts';

export function factorial(count: number): number {
  return count <= 1 ? 1 : count * factorial(count - 1);
}

/** The orders of a set's digits that keep any given digit in its place. */
function orders(set: DigitSet, givens: readonly (number | null)[]): number[][] {
  if (givens.length === 0) return [[]];
  const [given, ...later] = givens;
  return digitsOf(set)
    .filter((digit) => (given === null ? !later.includes(digit) : digit === given))
    .flatMap((digit) => orders(set & ~only(digit), later).map((rest) => [digit, ...rest]));
}

function arrangementsOf(puzzle: Puzzle, group: Group): number[][] {
  const givens = group.cells.map((cell) => puzzle.cells[cell].given);
  return setsFitting(puzzle, group).flatMap((set) => orders(set, givens));
}

function givensIn(puzzle: Puzzle, { cells }: Group): number[] {
  return cells.flatMap((cell) => puzzle.cells[cell].given ?? []);
}

function setsFitting(puzzle: Puzzle, group: Group): DigitSet[] {
  const givens = givensIn(puzzle, group);
  return setsOf(group).filter((set) => sizeOf(set & setOf(givens)) === givens.length);
}

/** The options of `encodeByArrangement`, counted without building it. */
export function countArrangementOptions(puzzle: Puzzle): number {
  return total(
    groupsOf(puzzle).flatMap((group) =>
      setsFitting(puzzle, group).map(() =>
        factorial(group.cells.length - givensIn(puzzle, group).length),
      ),
    ),
  );
}

/** An option for each way to fill a group. Groups are primary, and cells are coloured by their digits. */
export function encodeByArrangement(puzzle: Puzzle): Encoding {
  checkSize(countArrangementOptions(puzzle));
  const groups = groupsOf(puzzle);
  const meanings = groups.flatMap((group, index) =>
    arrangementsOf(puzzle, group).map((digits) => ({
      index,
      placements: digits.map((digit, place) => ({ cell: group.cells[place], digit })),
    })),
  );
  return {
    problem: {
      primary: groups.map((_, group) => groupItem(group)),
      secondary: puzzle.cells.map((_, cell) => cellItem(cell)),
      options: meanings.map(({ index, placements }) => [
        groupItem(index),
        ...placements.map(({ cell, digit }): Use => [cellItem(cell), String(digit)]),
      ]),
    },
    decode: (cover) =>
      answerFrom(
        puzzle,
        cover.flatMap((option) => meanings[option].placements),
      ),
  };
}

/** The options of `encodeColouredByArrangement`, counted without building it. */
export function countColouredOptions(puzzle: Puzzle): number {
  return countCellOptions(puzzle, (length) => factorial(length - 1));
}

/** Cells are primary, and a group's colour is its whole arrangement, so nothing is left to absorb. */
export function encodeColouredByArrangement(puzzle: Puzzle): Encoding {
  checkSize(countColouredOptions(puzzle));
  const groups = groupsOf(puzzle);
  const byCell = groupsByCell(puzzle);
  const coloursWith = (group: number, cell: number, digit: number): Use[] => {
    const pinned = groups[group].cells.map((member) => (member === cell ? digit : null));
    return setsOf(groups[group])
      .flatMap((set) => (set & only(digit) ? orders(set, pinned) : []))
      .map((digits) => [groupItem(group), digits.join('')]);
  };
  const meanings = placementsOf(puzzle).flatMap(({ cell, digit }) =>
    product(byCell[cell].map((group) => coloursWith(group, cell, digit))).map((colours) => ({
      cell,
      digit,
      colours,
    })),
  );
  return {
    problem: {
      primary: puzzle.cells.map((_, cell) => cellItem(cell)),
      secondary: groups.map((_, group) => groupItem(group)),
      options: meanings.map(({ cell, colours }): Option => [cellItem(cell), ...colours]),
    },
    decode: (cover) =>
      answerFrom(
        puzzle,
        cover.map((option) => meanings[option]),
      ),
  };
}
