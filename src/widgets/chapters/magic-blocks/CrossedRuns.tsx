import type { JSX } from 'preact';
import { sharedDigits, type Clue } from '../../../lib/digits/clue.ts';
import { has } from '../../../lib/digits/digit-set.ts';
import type { Direction } from '../../../lib/puzzle/model.ts';
import { SIDE, TRIANGLES } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import { SizedTile } from '../common/SizedTile.tsx';
import { middleOf, placedAt, type Box, type Point } from '../common/table-sheets.ts';
import {
  asSquare,
  DIRECTIONS,
  planCrossing,
  type Crossing,
  type RunPlan,
} from './crossing-plan.ts';
import { SharedCell } from './SharedCell.tsx';
import './crossed-runs.css';

interface Props {
  readonly crossing: Crossing;
  readonly box: Box;
  /** The pitch of the digits at the runs' ends. */
  readonly tile: number;
  /** For runs that open over a table: the square that each comes from. */
  readonly from?: (clue: Clue) => Point;
}

const CLUE_PLACES = { across: { x: 40, y: 17 }, down: { x: 20, y: 44 } };

/** Two runs that cross, each with its digits at its end, and what that leaves for the cell that they share. */
export function CrossedRuns({ crossing, box, tile, from }: Props): JSX.Element {
  const plan = planCrossing(crossing, box, tile);
  const { across, down } = crossing;
  const shared = across && down ? sharedDigits(across, down) : null;
  const [bounds, rim] = [plan.bounds, tile * 0.3];
  const tileSize = { width: tile * 0.9, height: tile * 0.9 };

  function run(direction: Direction, { clue: head, cells, tiles }: RunPlan): JSX.Element {
    const clue = crossing[direction];
    const { x, y } = middleOf(head);
    const origin = clue && from && { '--from': placedAt(from(clue)).transform };
    return (
      <g
        key={`${direction} ${clue?.sum} ${clue?.length}`}
        class={classes('crossed-run', direction, !clue && 'unchosen', origin && 'shelved-set')}
        style={{ ...placedAt({ x, y }), ...origin }}
      >
        <g transform={`translate(${-x} ${-y})`}>
          {cells.map((cell, index) => (
            <rect key={index} class="crossed-cell" {...cell} />
          ))}
          <g class="crossed-clue" transform={asSquare(head)}>
            <rect width={SIDE} height={SIDE} />
            <path d={TRIANGLES[direction]} />
            <text {...CLUE_PLACES[direction]}>{clue?.sum ?? '?'}</text>
          </g>
          {tiles.map((each) => (
            <SizedTile
              key={each.digit}
              {...each}
              {...tileSize}
              look={has(shared ?? 0, each.digit) ? 'marked' : undefined}
            />
          ))}
        </g>
      </g>
    );
  }

  return (
    <g class={classes('crossed-runs', from && 'opening')} aria-hidden="true">
      {from && (
        <rect
          class="runs-card"
          x={bounds.x - rim}
          y={bounds.y - rim}
          width={bounds.width + 2 * rim}
          height={bounds.height + 2 * rim}
          rx={rim}
        />
      )}
      {(across ? DIRECTIONS.toReversed() : DIRECTIONS).map((direction) =>
        run(direction, plan[direction]),
      )}
      {shared !== null && (
        <SharedCell key={JSON.stringify(crossing)} plan={plan} digits={shared} tile={tile} />
      )}
    </g>
  );
}
