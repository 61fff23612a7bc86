import type { JSX } from 'preact';
import { sharedDigits, type Clue } from '../../../lib/digits/clue.ts';
import { digitsOf, has, isSingle, lowest, type DigitSet } from '../../../lib/digits/digit-set.ts';
import type { Direction } from '../../../lib/puzzle/model.ts';
import { markPlace, SIDE, TRIANGLES } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import { SizedTile } from '../common/SizedTile.tsx';
import { middleOf, placedAt, type Box, type Point } from '../common/table-sheets.ts';
import { DIRECTIONS, planCrossing, type Crossing, type RunPlan } from './crossing-plan.ts';
import './crossed-runs.css';

interface Props {
  readonly crossing: Crossing;
  readonly box: Box;
  /** The pitch of the digits at the runs' ends. */
  readonly tile: number;
  /** Where a run comes from as it opens. */
  readonly from?: (clue: Clue) => Point;
}

const CLUE_PLACES = { across: { x: 40, y: 17 }, down: { x: 20, y: 44 } };

/** Lets a square be drawn in a board's units. */
function asSquare({ x, y, width }: Box): string {
  return `translate(${x} ${y}) scale(${width / SIDE})`;
}

function SharedCell({
  box,
  digits,
}: {
  readonly box: Box;
  readonly digits: DigitSet;
}): JSX.Element {
  return (
    <g
      class={classes('shared-cell', isSingle(digits) && 'forced', digits === 0 && 'never')}
      transform={asSquare(box)}
    >
      <rect width={SIDE} height={SIDE} />
      {digits === 0 && <path d="M19 19L41 41M41 19L19 41" />}
      {digitsOf(digits).map((digit) => (
        <text key={digit} {...(isSingle(digits) ? { x: SIDE / 2, y: SIDE / 2 } : markPlace(digit))}>
          {digit}
        </text>
      ))}
    </g>
  );
}

/** An arrow from a tile to the shared cell. It bows round the tiles and the cells between them. */
function Evidence({
  direction,
  start,
  cell,
  tile,
}: {
  readonly direction: Direction;
  readonly start: Point;
  readonly cell: Box;
  readonly tile: number;
}): JSX.Element {
  const { x, y, width } = cell;
  const from = { x: start.x, y: start.y - tile / 2 };
  const [to, bend] =
    direction === 'across'
      ? [
          { x: x + width * 0.8, y: y + width * 0.28 },
          { x: (from.x + x + width) / 2, y: Math.min(y, from.y) - tile * 0.7 },
        ]
      : [
          { x: x + width * 0.24, y: y + width * 0.8 },
          { x: x - tile * 0.5, y: (from.y + y + width) / 2 },
        ];
  const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return (
    <g class="evidence">
      <path d={`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`} />
      <path
        class="tip"
        d="M3 0l-9-4.5v9z"
        transform={`translate(${to.x} ${to.y}) rotate(${angle})`}
      />
    </g>
  );
}

/** Two runs that cross, each with its digits at its end, and what that leaves for the cell that they share. */
export function CrossedRuns({ crossing, box, tile, from }: Props): JSX.Element {
  const plan = planCrossing(crossing, box, tile);
  const { across, down } = crossing;
  const shared = across && down ? sharedDigits(across, down) : null;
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
            <rect key={index} class="run-cell" {...cell} />
          ))}
          <g class="run-clue" transform={asSquare(head)}>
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

  function evidence(direction: Direction, digit: number): JSX.Element[] {
    const starts = plan[direction].tiles.filter((each) => each.digit === digit);
    return starts.map((start) => (
      <g key={direction} class={direction}>
        <Evidence direction={direction} start={start} cell={plan.shared} tile={tile} />
        <g
          class="travelling"
          style={{ ...placedAt(middleOf(plan.shared)), '--from': placedAt(start).transform }}
        >
          <SizedTile digit={digit} look="marked" x={0} y={0} {...tileSize} />
        </g>
      </g>
    ));
  }

  return (
    <g class={classes('crossed-runs', from && 'opening')} aria-hidden="true">
      {(across ? DIRECTIONS.toReversed() : DIRECTIONS).map((direction) =>
        run(direction, plan[direction]),
      )}
      {shared !== null && (
        <g key={JSON.stringify(crossing)}>
          <SharedCell box={plan.shared} digits={shared} />
          {isSingle(shared) && DIRECTIONS.map((direction) => evidence(direction, lowest(shared)))}
        </g>
      )}
    </g>
  );
}
