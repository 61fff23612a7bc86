import type { ComponentChildren, JSX } from 'preact';
import { groupAt } from '../../../../lib/puzzle/model.ts';
import { SIDE } from '../../../kit/board/geometry.ts';
import { Tile } from '../../../kit/board/Tile.tsx';
import { classes } from '../../../kit/classes.ts';
import { Hand, type CardPlay } from './Hand.tsx';
import { Handles } from './Handles.tsx';
import { cellBox, middleOf, transformOf, type Layout } from './layout.ts';
import { piecesOf, type Piece } from './pieces.ts';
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

function lookOf(
  { inPlay, marked }: Table,
  { item, tile, place }: Piece,
): 'idle' | 'marked' | 'solid' | undefined {
  if (place === 'bin') return 'idle';
  if (place !== 'shelf') return 'solid';
  if (marked.includes(item)) return 'marked';
  return inPlay.length === 0 || inPlay.includes(tile.group) ? undefined : 'idle';
}

function Bin({
  layout: { bin, scale },
  isOpen,
}: {
  readonly layout: Layout;
  readonly isOpen: boolean;
}): JSX.Element {
  const [half, height] = [bin.width / scale / 2 - 1, bin.height / scale];
  return (
    <g
      class={classes('absorber-bin', isOpen && 'open')}
      transform={transformOf({ x: middleOf(bin).x, y: bin.y, scale })}
    >
      <path d={`M${-half} 6l2 ${height - 14}q0 8 8 8H${half - 10}q8 0 8-8L${half} 6`} />
      <text class="table-label" y={height + 11}>
        bin
      </text>
    </g>
  );
}

/**
 * Shelves, tiles, flags, cards and the bin. It lies exactly over a board that has the layout's margins, so
 * that it can be pressed and read out, and can stay while a wave plays beneath it.
 */
export function TableDrawing({ table, layout, play, children }: DrawingProps): JSX.Element {
  const { puzzle, cards, faulty, played } = table;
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
  const lying = piecesOf(table, layout, shelves);
  const loose = lying.filter(({ turn }) => turn === undefined).map(({ tile }) => tile);
  const carried =
    drag &&
    (isSet ? wholeSet(drag.tile) : [drag.tile]).filter(({ digit, group, set }) =>
      loose.some((tile) => tile.group === group && tile.set === set && tile.digit === digit),
    );
  const pieces =
    drag && carried ? piecesOf(table, layout, shelves, { ...drag, tiles: carried }) : lying;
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
        {!children &&
          puzzle.cells.map(
            ({ given }, cell) =>
              given !== null &&
              !played.some((each) => each.kind === 'cell' && each.cell === cell) && (
                <text key={cell} class="given-digit" {...middleOf(cellBox(puzzle, cell))}>
                  {given}
                </text>
              ),
          )}
        <Trails {...{ table, layout, pieces }} />
      </g>
      {tilePlay && (
        <Handles
          label="Cells and tiles"
          handles={tileHandles({ table, layout, shelves, pieces, play: tilePlay, pickUp })}
        />
      )}
      {cards && <Hand {...layout} {...{ puzzle, cards, play }} />}
      <g aria-hidden="true">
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
    </svg>
  );
}
