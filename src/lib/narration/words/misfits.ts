import { lowest, only, sizeOf, unionOf, type DigitSet } from '../../digits/digit-set.ts';
import { stateOf, type GroupState, type PencilSheet } from '../../explain/group-state.ts';
import { cellName } from './names.ts';
import { digitList, strong } from './numbers.ts';
import { say, type Sentence } from './sentence.ts';

/** A clause on why the open cells of a group cannot take the digits that a set has left for them. */
export function describeMisfit(
  { puzzle, candidates }: PencilSheet,
  { group, openCells, placed }: GroupState,
  set: DigitSet,
): Sentence {
  const rest = set & ~placed;
  const homeless = rest & ~unionOf(openCells.map((cell) => candidates[cell]));
  if (homeless !== 0) return say`no cell is free to take the ${strong(lowest(homeless))}`;
  const starved = openCells.find((cell) => (candidates[cell] & rest) === 0);
  return starved === undefined
    ? say`the candidates leave no way to share out ${digitList(rest)}`
    : say`${cellName(puzzle, starved, group)} cannot be ${digitList(rest, 'or')}`;
}

/** A clause on what would go wrong with a digit in a cell, if the group used one of these sets. */
export function describeSupposing(
  sheet: PencilSheet,
  group: number,
  cell: number,
  digit: number,
  sets: readonly DigitSet[],
): Sentence {
  const state = stateOf(sheet, group, { cell, digits: only(digit) });
  if (sets.length !== 1)
    return say`the other ${state.group.cells.length === 2 ? 'cell' : 'cells'} could not make up the rest`;
  const rest = sets[0] & ~state.placed;
  if (sizeOf(rest) === 1) {
    const other = cellName(sheet.puzzle, state.openCells[0], state.group);
    return say`${other} would need the ${digitList(rest)}, which it does not have`;
  }
  return say`the other cells would need ${digitList(rest)}, and ${describeMisfit(sheet, state, sets[0])}`;
}
