import type { JSX } from 'preact';
import { CHIP_HEIGHT } from './Chip.tsx';
import { GUTTER, type Band, type Box } from './conflict-layout.ts';

interface ArrowProps {
  readonly from: Box;
  readonly to: Box;
  /** From −½ to ½: where it lands, among the arrows into one side. */
  readonly share: number;
  /** Within a band, onto the top of the conflict, or down the lane with this number. */
  readonly route: 'across' | 'top' | number;
  readonly class: string;
}

const [HEAD, TURN, LANE] = [7, 8, 6];
const FIRST_LANE = 16;

export function Arrow({ from, to, share, route, class: look }: ArrowProps): JSX.Element {
  const start = from.x + from.width / 2;
  const [x, y] =
    route === 'top'
      ? [to.x - share * 44, to.y - CHIP_HEIGHT / 2]
      : [to.x - to.width / 2, to.y + share * 26];
  function path(): string {
    if (route === 'across')
      return `C${(start + x) / 2} ${from.y} ${Math.max(start, x - 44)} ${y} ${x - HEAD} ${y}`;
    if (route === 'top')
      return `H${x - 3 * TURN}q${3 * TURN} 0 ${3 * TURN} ${3 * TURN}V${y - HEAD}`;
    const lane = start + FIRST_LANE + TURN + route * LANE;
    return `H${lane - TURN}q${TURN} 0 ${TURN} ${TURN}V${y - TURN}q0 ${TURN} ${TURN} ${TURN}H${x - HEAD}`;
  }
  return (
    <g class={look}>
      <path d={`M${start} ${from.y}${path()}`} />
      <path
        class="head"
        d={`M0 0l${-HEAD - 1} 4v-8z`}
        transform={`translate(${x} ${y}) rotate(${route === 'top' ? 90 : 0})`}
      />
    </g>
  );
}

export function Jump({ from, to }: { readonly from: Band; readonly to: Band }): JSX.Element {
  const [start, end] = [from, to].map(({ top, height, guess }) => guess?.y ?? top + height / 2);
  return (
    <g class="implied jump-back">
      <path
        d={`M${GUTTER - 3} ${start}Q2 ${start} 2 ${start - 20}V${end + 14}Q2 ${end} ${GUTTER - 10} ${end}`}
      />
      <path class="head" d={`M${GUTTER - 2} ${end}l-9 5v-10z`} />
      <text transform={`translate(13 ${(start + end) / 2}) rotate(-90)`}>jump</text>
    </g>
  );
}
