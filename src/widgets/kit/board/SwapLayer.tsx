import type { JSX } from 'preact';
import { ALL_DIGITS, only } from '../../../lib/digits/digit-set.ts';
import type { Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import type { BoardView } from './Board.tsx';
import { labellingOf } from './cage-labels.ts';
import { placeAt } from './geometry.ts';

const UNDER_LABEL = ' translate(9 19) scale(0.68)';

type Pair = readonly [Solution, Solution];

/** The digits that two solutions agree on. On a pencil board the rest are left blank for `SwapLayer`. */
export function overlayView([first, second]: Pair): BoardView {
  return {
    candidates: first.map((digit, cell) => (digit === second[cell] ? only(digit) : ALL_DIGITS)),
    cells: differingCells(first, second),
  };
}

/** A board layer with both digits of each cell in which two solutions differ. */
export function SwapLayer({
  puzzle,
  solutions,
}: {
  readonly puzzle: Puzzle;
  readonly solutions: Pair;
}): JSX.Element {
  return (
    <g class="swaps">
      {differingCells(...solutions).map((cell) => (
        <g
          key={cell}
          transform={
            placeAt(puzzle.cells[cell]) +
            (labellingOf(puzzle).labelled.has(cell) ? UNDER_LABEL : '')
          }
        >
          <text x={18} y={19}>
            {solutions[0][cell]}
          </text>
          <path d="M44 16L16 44" />
          <text x={42} y={42} class="second">
            {solutions[1][cell]}
          </text>
        </g>
      ))}
    </g>
  );
}
