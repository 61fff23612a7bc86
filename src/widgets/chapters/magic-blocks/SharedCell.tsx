import type { JSX } from 'preact';
import { digitsOf, isSingle, only, type DigitSet } from '../../../lib/digits/digit-set.ts';
import type { Direction } from '../../../lib/puzzle/model.ts';
import { markPlace, SIDE } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import { SizedTile } from '../common/SizedTile.tsx';
import { middleOf, placedAt, type Point } from '../common/table-sheets.ts';
import { asSquare, DIRECTIONS, type CrossingPlan } from './crossing-plan.ts';

interface Props {
  readonly plan: CrossingPlan;
  readonly digits: DigitSet;
  readonly tile: number;
}

/** The tile that both runs have travels into the cell, along an arrow that stays. */
function Evidence({
  plan,
  digits,
  tile,
  direction,
}: Props & { readonly direction: Direction }): JSX.Element {
  const [start] = plan[direction].tiles.filter(({ digit }) => only(digit) === digits);
  const [middle, side] = [middleOf(plan.shared), plan.shared.width];
  const from = { x: start.x, y: start.y - tile / 2 };
  const hand = start.x > middle.x ? 1 : -1;
  const near = (x: number, y: number): Point => ({
    x: middle.x + x * side,
    y: middle.y + y * side,
  });
  const [to, bend] =
    direction === 'across'
      ? [near(0.32, -0.22), { x: (from.x + middle.x) / 2, y: from.y - tile * 1.1 }]
      : [near(hand * 0.3, 0.32), { x: middle.x + hand * side * 0.9, y: (from.y + middle.y) / 2 }];
  const angle = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  return (
    <g class={direction}>
      <g class="evidence">
        <path d={`M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`} />
        <path
          class="tip"
          d="M3 0l-9-4.5v9z"
          transform={`translate(${to.x} ${to.y}) rotate(${angle})`}
        />
      </g>
      <g class="travelling" style={{ ...placedAt(middle), '--from': placedAt(start).transform }}>
        <SizedTile digit={start.digit} look="marked" x={0} y={0} width={tile} height={tile} />
      </g>
    </g>
  );
}

/** What two runs leave for the cell where they cross: one digit, pencil marks, or nothing. */
export function SharedCell(props: Props): JSX.Element {
  const { plan, digits } = props;
  const isForced = isSingle(digits);
  return (
    <g>
      <g
        class={classes('shared-cell', isForced && 'forced', digits === 0 && 'never')}
        transform={asSquare(plan.shared)}
      >
        <rect width={SIDE} height={SIDE} />
        {digits === 0 && <path d="M19 19L41 41M41 19L19 41" />}
        {digitsOf(digits).map((digit) => (
          <text key={digit} {...(isForced ? { x: SIDE / 2, y: SIDE / 2 } : markPlace(digit))}>
            {digit}
          </text>
        ))}
      </g>
      {isForced &&
        DIRECTIONS.map((direction) => (
          <Evidence key={direction} {...props} direction={direction} />
        ))}
    </g>
  );
}
