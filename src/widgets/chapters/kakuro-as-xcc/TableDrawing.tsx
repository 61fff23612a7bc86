import type { ComponentChildren, JSX } from 'preact';
import { SIDE } from '../../kit/board/geometry.ts';
import { Bin } from './Bin.tsx';
import { Hand, type CardPlay } from './Hand.tsx';
import { Handles } from './Handles.tsx';
import { cellBox, type Layout } from './layout.ts';
import { PieceLayer } from './PieceLayer.tsx';
import { piecesOf } from './pieces.ts';
import { ShelfLayer } from './ShelfLayer.tsx';
import { shelvesOf } from './shelves.ts';
import type { Table } from './table.ts';
import { goalAt, tileHandles } from './tile-handles.ts';
import { Trails } from './Trails.tsx';
import { useDrag } from './useDrag.ts';
import { wholeSet, type TilePlay } from './useTilePlay.ts';
import { useTravel } from './useTravel.ts';
import './table.css';

export interface DrawingProps {
  readonly table: Table;
  readonly layout: Layout;
  readonly play?: TilePlay | CardPlay;
  /** Takes the place of the shelves and their tiles. */
  readonly children?: ComponentChildren;
}

/** As much as a board keeps round itself. */
const EDGE = 2;

/**
 * Shelves, tiles, flags, cards and the bin. It lies exactly over a board that has the layout's margins, so
 * that it can be pressed and read out, and can stay while a wave plays beneath it.
 */
export function TableDrawing({ table, layout, play, children }: DrawingProps): JSX.Element {
  const { puzzle, cards } = table;
  const { board, margins, scale } = layout;
  const tilePlay = play && 'onTile' in play ? play : undefined;
  const [drag, pickUp] = useDrag((dropped) => {
    const goal = goalAt(table, layout, dropped);
    if (goal !== undefined) tilePlay?.onMove(dropped.tile, goal);
  });
  const over = drag && goalAt(table, layout, drag);
  // An absorber takes a whole set, so over the bin a tile brings the rest with it.
  const isSet = over === 'bin' || layout.only !== undefined;
  const shelves = children ? [] : shelvesOf(table, layout);
  const carried = drag && (isSet ? wholeSet(drag.tile) : [drag.tile]);
  const pieces = children
    ? []
    : piecesOf(table, layout, shelves, drag && carried && { ...drag, tiles: carried });
  const [width, height] = [
    margins.left + board.width + margins.right,
    board.height + margins.bottom,
  ];

  return (
    <svg
      ref={useTravel(pieces)}
      class="board whole table-drawing"
      viewBox={[-margins.left - EDGE, -EDGE, width + 2 * EDGE, height + 2 * EDGE].join(' ')}
      style={{ '--cols': width / SIDE, '--rows': height / SIDE, '--enlarged': scale }}
      role="group"
      aria-label="Shelves of tiles"
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !tilePlay?.held) return;
        event.preventDefault();
        tilePlay.onLetGo();
      }}
    >
      <g aria-hidden="true">
        {children}
        {shelves.map((shelf) => (
          <ShelfLayer key={shelf.group} {...{ table, shelf, pieces }} />
        ))}
        {layout.hasBin && (
          <Bin layout={layout} isOpen={over === 'bin' || tilePlay?.held?.goal === 'bin'} />
        )}
        {typeof over === 'number' && <rect class="drop-goal" {...cellBox(puzzle, over)} />}
        <Trails {...{ table, layout, pieces }} />
      </g>
      {tilePlay && (
        <Handles
          label="Cells and tiles"
          handles={tileHandles({ table, layout, shelves, pieces, play: tilePlay, pickUp })}
        />
      )}
      {cards && <Hand {...layout} {...{ puzzle, cards, play }} />}
      {!children && <PieceLayer table={table} pieces={pieces} />}
    </svg>
  );
}
