import { isSingle } from '../digits/digit-set.ts';
import { groupsThrough } from '../puzzle/model.ts';
import type { Deduction, Technique } from './deduction.ts';
import { passes, stateOf, type PencilSheet } from './group-state.ts';
import { arrangement } from './techniques/arrangement.ts';
import { crossingOf } from './techniques/crossing.ts';
import { fittingSets } from './techniques/fitting-sets.ts';
import { lastCell } from './techniques/last-cell.ts';
import { magicBlock } from './techniques/magic-block.ts';
import { placedDigit } from './techniques/placed-digit.ts';
import { remainder } from './techniques/remainder.ts';
import { requiredDigit } from './techniques/required-digit.ts';

const HARDER: readonly Technique[] = [
  magicBlock,
  placedDigit,
  remainder,
  requiredDigit,
  fittingSets,
  arrangement,
];

/** What a cell's own two runs say of it: the easiest move that decides it, or else the easiest that narrows it. */
export function deductionAt(sheet: PencilSheet, cell: number): Deduction | null {
  const states = groupsThrough(sheet.puzzle, cell).map((group) => stateOf(sheet, group));
  // The techniques assume that there is no clash.
  if (!states.every((state) => passes(sheet, state, 'exact'))) return null;
  const found = [
    ...states.map((state) => lastCell(sheet, state)),
    crossingOf(sheet, states[0], states[1]),
    ...HARDER.flatMap((technique) => states.map((state) => technique(sheet, state))),
  ].flatMap((deduction) => {
    const strike = deduction?.strikes.find((each) => each.cell === cell);
    return deduction && strike
      ? [{ deduction, left: sheet.candidates[cell] & ~strike.digits }]
      : [];
  });
  const isEasy = ({ technique }: Deduction): boolean => technique !== 'arrangement';
  return (
    (found.find(({ deduction, left }) => isSingle(left) && isEasy(deduction)) ?? found.at(0))
      ?.deduction ?? null
  );
}
