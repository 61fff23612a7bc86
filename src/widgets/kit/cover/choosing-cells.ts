import { indexIn } from '../state/spotlight.ts';
import type { TweakBoardProps } from '../tweak/TweakBoard.tsx';
import type { Tweaks } from '../tweak/useClueEditor.ts';

/** Props for a `TweakBoard` whose clues are changed as usual, but whose cells are chosen to be looked at. */
export function choosingCells(
  tweaks: Tweaks,
  onCell: (cell: number) => void,
): Pick<TweakBoardProps, 'tweaks' | 'cellActions'> {
  return {
    cellActions: () => null,
    tweaks: {
      ...tweaks,
      answer: undefined,
      select(spot) {
        const cell = indexIn(spot, 'cell');
        tweaks.select(cell === null ? spot : null);
        if (cell !== null) onCell(cell);
      },
    },
  };
}
