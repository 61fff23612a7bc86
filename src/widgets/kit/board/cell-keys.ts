import type { Candidates } from '../../../lib/propagate/candidates.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { digitOfKey } from '../controls/digit-entry.ts';
import type { Spot } from '../page/channel.ts';
import { indexIn } from '../state/spotlight.ts';
import { cellTarget, type Interaction } from './targets.ts';

interface CellEntry {
  readonly puzzle: Puzzle;
  readonly candidates: Candidates;
  readonly selected: number | null;
  /** Whether given cells can be chosen too. */
  readonly withGivens?: boolean;
  readonly onSelect: (cell: number) => void;
  /** Null stands for Delete, Backspace or 0. */
  readonly onDigit?: (digit: number | null, cell: number) => void;
}

/** Lets the reader choose a cell and type digits at it. */
export function cellEntry({
  puzzle,
  candidates,
  selected,
  withGivens,
  onSelect,
  onDigit,
}: CellEntry): Interaction {
  const cellOf = (spot: Spot): number => indexIn(spot, 'cell') ?? 0;
  const select = (spot: Spot): void => onSelect(cellOf(spot));
  return {
    targets: candidates.flatMap((digits, cell) =>
      withGivens || puzzle.cells[cell].given === null ? [cellTarget(puzzle, cell, digits)] : [],
    ),
    selected: selected === null ? null : `cell:${selected}`,
    onPress: select,
    onFocus: select,
    onKey(spot, event) {
      const digit = event.key === 'Delete' || event.key === 'Backspace' ? 0 : digitOfKey(event);
      if (digit === undefined || !onDigit) return false;
      onDigit(digit || null, cellOf(spot));
      return true;
    },
  };
}
