import type { Interaction } from '../../kit/board/targets.ts';
import type { Spot } from '../../kit/page/channel.ts';

const isCell = (spot: Spot): boolean => spot.startsWith('cell');

/** One board whose clues answer to one interaction, and whose cells to another. */
export function cluesAndCells(clues: Interaction, cells: Interaction): Interaction {
  const ownerOf = (spot: Spot): Interaction => (isCell(spot) ? cells : clues);
  return {
    ...clues,
    targets: [...cells.targets, ...clues.targets.filter(({ spot }) => !isCell(spot))],
    selected: clues.selected ?? cells.selected,
    onPress: (spot) => ownerOf(spot).onPress(spot),
    onFocus: (spot) => ownerOf(spot).onFocus?.(spot),
    onPointerDown: (spot, event) => ownerOf(spot).onPointerDown?.(spot, event),
    onKey: (spot, event) => ownerOf(spot).onKey?.(spot, event) ?? false,
  };
}
