import { startingCandidates } from '../../../lib/propagate/candidates.ts';
import { withGiven } from '../../../lib/puzzle/edit.ts';
import { cellEntry } from '../../kit/board/cell-keys.ts';
import { DigitPad } from '../../kit/controls/DigitPad.tsx';
import type { ToolContext, Tool } from './tool.ts';

export function useGivensTool({ puzzle, cursor, move, change }: ToolContext): Tool {
  const selected = Math.min(cursor.given ?? 0, puzzle.cells.length - 1);
  const give = (digit: number | null, cell: number = selected): void =>
    change(withGiven(puzzle, cell, digit));
  return {
    caption:
      'A given is a digit that is printed as part of the puzzle. To copy in your own digits, use Play.',
    interaction: cellEntry({
      puzzle,
      candidates: startingCandidates(puzzle),
      selected,
      onSelect: (given) => move({ given }),
      onDigit: give,
      withGivens: true,
    }),
    controls: <DigitPad onPress={give} />,
  };
}
