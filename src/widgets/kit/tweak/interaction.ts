import { useMemo } from 'preact/hooks';
import { only } from '../../../lib/digits/digit-set.ts';
import type { Candidates } from '../../../lib/propagate/candidates.ts';
import { groupsOf, isRun, type Puzzle } from '../../../lib/puzzle/model.ts';
import { cellTarget, type Interaction, type Target } from '../board/targets.ts';
import { digitOfKey } from '../controls/digit-entry.ts';
import { followDrag } from '../controls/number-input.ts';
import type { Spot } from '../page/channel.ts';
import { indexIn } from '../state/spotlight.ts';
import type { Tweaks } from './useClueEditor.ts';

function clueTargets(puzzle: Puzzle, original: Puzzle): Target[] {
  return groupsOf(puzzle).flatMap((group, index): Target[] => {
    const { kind, clue, cells } = group;
    if (isRun(group) && cells.length === 1 && original.runs[index].clue === null) return [];
    const { row, col } = puzzle.cells[cells[0]];
    const label = isRun(group)
      ? `Clue ${kind} from row ${row}, column ${col}`
      : `Clue of cage ${group.name}, a ${kind}`;
    return [{ spot: `group:${index}`, label, value: clue }];
  });
}

/**
 * A digit can be changed only if it is on show or the reader has just set it, so that choosing a cell
 * never gives the answer away. The other cells can be chosen if there is something else to do there.
 */
function useTargets(
  { puzzle, original, answer, lastEdited }: Tweaks,
  shown: Candidates,
  hasActions: boolean,
): Target[] {
  const clues = useMemo(() => clueTargets(puzzle, original), [puzzle, original]);
  return useMemo(() => {
    const cells = puzzle.cells.flatMap(({ given }, cell): Target[] => {
      const digit = given === null && puzzle.cages.length === 0 ? answer?.[cell] : undefined;
      if (digit && (shown[cell] === only(digit) || lastEdited === `cell:${cell}`))
        return [{ ...cellTarget(puzzle, cell, only(digit)), value: digit }];
      return hasActions ? [cellTarget(puzzle, cell, shown[cell])] : [];
    });
    // Clues come last, as a cage's label may lie over a cell.
    return puzzle.cages.length > 0 ? [...cells, ...clues] : [...clues, ...cells];
  }, [puzzle, clues, answer, lastEdited, shown, hasActions]);
}

/** Click and type, arrow keys, or drag. A finger gets plus and minus, and is left free to scroll. */
export function useTweakInteraction(
  tweaks: Tweaks,
  shown: Candidates,
  hasActions: boolean,
  /** For cells that are chosen to be looked at, and so open no editor. */
  onCell?: (cell: number) => void,
): Interaction {
  const targets = useTargets(tweaks, shown, hasActions || onCell !== undefined);
  function select(spot: Spot): void {
    const cell = onCell ? indexIn(spot, 'cell') : null;
    tweaks.select(cell === null ? spot : null);
    if (cell !== null) onCell?.(cell);
  }
  const takesValue = (at: Spot): boolean =>
    targets.some(({ spot, value }) => spot === at && value !== undefined);
  return {
    targets,
    selected: tweaks.selected,
    handles: tweaks.handles,
    onPress: select,
    onFocus: select,
    onPointerDown(spot, event) {
      if (event.pointerType === 'mouse' && event.button === 0 && takesValue(spot))
        followDrag(event, (steps) => tweaks.nudge(spot, steps));
    },
    onKey(spot, event) {
      const digit = digitOfKey(event);
      if (event.key === 'Escape' && tweaks.selected) tweaks.select(null);
      else if (!takesValue(spot)) return false;
      // Some layouts have their plus above a digit.
      else if (event.key === '+' && event.shiftKey) tweaks.nudge(spot, 1);
      else if (digit !== undefined) tweaks.typeDigit(spot, digit);
      else if (event.key === 'ArrowUp' || event.key === '+') tweaks.nudge(spot, 1);
      else if (event.key === 'ArrowDown' || event.key === '-') tweaks.nudge(spot, -1);
      else if (event.key === 'Delete' || event.key === 'Backspace') tweaks.set(spot, null);
      else return false;
      return true;
    },
  };
}
