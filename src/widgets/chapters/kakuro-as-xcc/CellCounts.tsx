import type { JSX } from 'preact';
import { cellItem } from '../../../lib/encode/encoding.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Standing } from '../../../lib/xcc/standing.ts';
import { placeAt } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import './cell-counts.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly standing: Standing;
  readonly scarcest: string;
}

/** A layer of the board: how many options each empty cell has left, as a tag like a tile's. */
export function CellCounts({ puzzle, standing, scarcest }: Props): JSX.Element {
  return (
    <g class="cell-counts">
      {puzzle.cells.map((place, cell) => {
        const count = standing.openOptions.get(cellItem(cell))?.length;
        if (count === undefined) return null;
        const width = 12 + 10 * String(count).length;
        return (
          <g
            key={cell}
            transform={placeAt(place)}
            class={classes(scarcest === cellItem(cell) && 'scarcest', !count && 'stranded')}
          >
            <rect x={30 - width / 2} y={35} width={width} height={22} rx={11} />
            <text x={30} y={46}>
              {count}
            </text>
          </g>
        );
      })}
    </g>
  );
}
