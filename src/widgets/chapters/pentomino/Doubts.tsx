import type { JSX } from 'preact';
import type { Puzzle, Solution } from '../../../lib/puzzle/model.ts';
import { differingCells } from '../../../lib/search/rivals.ts';
import { pieceOutline } from '../../kit/board/piece-outline.ts';
import { SwapLayer } from '../../kit/board/SwapLayer.tsx';

interface Props {
  readonly puzzle: Puzzle;
  readonly rivals: readonly [Solution, Solution];
}

/** A board layer: the cells in which two solutions differ, in yellow, with both digits. */
export function Doubts({ puzzle, rivals }: Props): JSX.Element {
  const squares = differingCells(...rivals).map((cell) => puzzle.cells[cell]);
  return (
    <>
      <path class="in-doubt" d={squares.map((square) => pieceOutline([square], 4.5)).join('')} />
      <SwapLayer puzzle={puzzle} solutions={rivals} />
    </>
  );
}
