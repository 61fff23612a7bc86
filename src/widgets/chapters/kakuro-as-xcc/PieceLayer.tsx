import type { JSX } from 'preact';
import { groupAt } from '../../../lib/puzzle/model.ts';
import { Tile } from '../../kit/board/Tile.tsx';
import { classes } from '../../kit/classes.ts';
import { cellBox, middleOf, transformOf } from './layout.ts';
import type { Piece } from './pieces.ts';
import type { Table } from './table.ts';

function lookOf(
  { inPlay, marked }: Table,
  { item, tile, place }: Piece,
): 'idle' | 'marked' | 'solid' | undefined {
  if (place === 'bin') return 'idle';
  if (place !== 'shelf') return 'solid';
  if (marked.includes(item)) return 'marked';
  return inPlay.length === 0 || inPlay.includes(tile.group) ? undefined : 'idle';
}

/** Every tile, and each given digit that still waits for its own. */
export function PieceLayer({
  table,
  pieces,
}: {
  readonly table: Table;
  readonly pieces: readonly Piece[];
}): JSX.Element {
  const { puzzle, faulty } = table;
  return (
    <g aria-hidden="true">
      {puzzle.cells.map(
        ({ given }, cell) =>
          given !== null &&
          !pieces.some(({ place }) => place === cell) && (
            <text key={cell} class="given-digit" {...middleOf(cellBox(puzzle, cell))}>
              {given}
            </text>
          ),
      )}
      {pieces.map((piece) => (
        <g
          key={piece.item}
          data-item={piece.item}
          class={classes(
            'table-piece',
            groupAt(puzzle, piece.tile.group).kind,
            typeof piece.place === 'number' ? 'in-cell' : `in-${piece.place}`,
            faulty.includes(piece.item) && 'at-fault',
          )}
          transform={transformOf(piece.pose)}
        >
          <Tile digit={piece.tile.digit} x={0} y={0} look={lookOf(table, piece)} />
        </g>
      ))}
    </g>
  );
}
