import { useState } from 'preact/hooks';
import { resized, withSquareFlipped } from '../../../lib/puzzle/edit.ts';
import { gridOf } from '../../../lib/puzzle/grid.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { describeLosses } from '../../../lib/narration/words/changes.ts';
import { MAX_SIDE_SHOWN } from '../../kit/board/limits.ts';
import { positionOf, squareSpot } from '../../kit/board/targets.ts';
import { Dial } from '../../kit/controls/Dial.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import type { Spot } from '../../kit/page/channel.ts';
import { REPLACING } from '../../kit/state/history.ts';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';
import type { ToolContext, Tool } from './tool.ts';

export function useSquaresTool({ puzzle, cursor, move, change, takeBack }: ToolContext): Tool {
  const [symmetric, setSymmetric] = useState(false);
  const [latest, setLast] = useStateResetBy<{ warning: string | null; spot?: Spot }, Puzzle>(
    puzzle,
  );

  function redraw(next: Puzzle, spot?: Spot): void {
    if (next.cells.length === 0)
      return setLast({ warning: 'A grid needs at least one white cell.' });
    const warning = describeLosses(puzzle, next);
    setLast({ warning, spot }, next);
    change(next, { square: spot }, warning ? REPLACING : undefined);
  }

  function flip(spot: Spot): void {
    // A second press mends a slip, so it must bring back the clues and digits that the first removed.
    if (latest?.spot === spot) takeBack();
    else redraw(withSquareFlipped(puzzle, positionOf(puzzle, spot), symmetric), spot);
  }

  const targets = gridOf(puzzle).flatMap((squares, row) =>
    squares.flatMap(({ white }, col) =>
      row > 0 && col > 0
        ? [
            {
              spot: squareSpot(puzzle, { row, col }),
              label: `Row ${row}, column ${col}: ${white ? 'white' : 'black'}`,
            },
          ]
        : [],
    ),
  );
  return {
    caption:
      'Choose a square to turn it black or white. With a keyboard, use the arrows and Space.',
    interaction: {
      targets,
      selected: cursor.square ?? null,
      onPress: flip,
      onFocus: (square) => move({ square }),
    },
    controls: (
      <>
        <Switch
          label="Half-turn symmetry"
          isOn={symmetric}
          onChange={(isOn) => (setSymmetric(isOn), setLast(undefined))}
        />
        <div class="dials">
          <Dial
            label="Rows"
            typable={false}
            value={puzzle.rows}
            least={1}
            most={MAX_SIDE_SHOWN}
            onChange={(rows) => redraw(resized(puzzle, rows, puzzle.cols))}
          />
          <Dial
            label="Columns"
            typable={false}
            value={puzzle.cols}
            least={1}
            most={MAX_SIDE_SHOWN}
            onChange={(cols) => redraw(resized(puzzle, puzzle.rows, cols))}
          />
        </div>
        <p class="problem" role="alert">
          {latest?.warning}
        </p>
      </>
    ),
  };
}
