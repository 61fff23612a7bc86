import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import type { PlayerPosition } from '../../../lib/play/position.ts';
import { groupAt, isRun, type Puzzle, type Run } from '../../../lib/puzzle/model.ts';
import { digitPlaceIn, labellingOf, markPlaceIn } from '../../kit/board/cage-labels.ts';
import { squaresOf } from '../../kit/board/CageLayer.tsx';
import { clueBox } from '../../kit/board/ClueLayer.tsx';
import { placeAt, TRIANGLES } from '../../kit/board/geometry.ts';
import { inHueOf, Piece, PieceLabel } from '../../kit/board/Piece.tsx';
import { pieceOutline } from '../../kit/board/piece-outline.ts';
import { FLIGHT, ontoBoard } from './flight.ts';

export interface Chosen {
  readonly puzzle: Puzzle;
  readonly cell: number;
  readonly position: PlayerPosition;
  readonly onCell: (cell: number) => void;
}

function Clue({ puzzle, index, run }: { puzzle: Puzzle; index: number; run: Run }): JSX.Element {
  const { x, y } = clueBox(puzzle, index);
  return (
    <g class="large-clue">
      <path d={TRIANGLES[run.kind]} transform={placeAt(run)} />
      <text x={x} y={y}>
        {run.clue}
      </text>
    </g>
  );
}

/** What is written in a cell. Only a cage has a label to make room for. */
function writing(puzzle: Puzzle, { entries, marks }: PlayerPosition, cell: number): JSX.Element[] {
  if (entries[cell] !== null)
    return [
      <text key="digit" class="large-digit" {...digitPlaceIn(puzzle, cell)}>
        {entries[cell]}
      </text>,
    ];
  return digitsOf(marks[cell]).map((digit) => (
    <text key={digit} class="large-mark" {...markPlaceIn(puzzle, cell, digit)}>
      {digit}
    </text>
  ));
}

/** One group of the chosen cell, in the board's own units. A new one is seen to be picked off the board. */
export function LargeGroup({
  index,
  puzzle,
  cell: chosen,
  position,
  onCell,
}: Chosen & { readonly index: number }): JSX.Element {
  const root = useRef<SVGGElement>(null);
  const last = useRef(index);
  useLayoutEffect(() => {
    const from = last.current !== index && root.current && ontoBoard(root.current);
    last.current = index;
    const flight = from ? root.current?.animate({ transform: [from, 'none'] }, FLIGHT) : undefined;
    return () => flight?.cancel();
  }, [index]);

  const group = groupAt(puzzle, index);
  const ground = isRun(group) ? { ...puzzle, cages: [] } : puzzle;
  return (
    <g ref={root} {...(isRun(group) ? { class: `large-run ${group.kind}` } : inHueOf(group.name))}>
      <Piece squares={squaresOf(puzzle, group)} />
      <path class="large-chosen" d={pieceOutline([puzzle.cells[chosen]])} />
      {group.cells.map((cell) => (
        <g
          key={cell}
          class="large-cell"
          transform={placeAt(puzzle.cells[cell])}
          onClick={() => onCell(cell)}
        >
          <path d={pieceOutline([{ row: 0, col: 0 }], 0)} />
          {writing(ground, position, cell)}
        </g>
      ))}
      {isRun(group) ? (
        group.clue !== null && <Clue puzzle={puzzle} index={index} run={group} />
      ) : (
        <PieceLabel label={labellingOf(puzzle).labels[index - puzzle.runs.length]} />
      )}
    </g>
  );
}
