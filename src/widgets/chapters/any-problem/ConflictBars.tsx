import type { JSX } from 'preact';
import type { RepairTrace } from '../../../lib/studies/any-problem/repair-trace.ts';
import { Sketch } from '../common/Sketch.tsx';

const [WIDTH, HEIGHT, LEFT, TOP, FLOOR] = [300, 140, 26, 24, 116];
const WIDEST_BAR = 16;

/** How many constraints are broken after each move. The moves still to come are pale. */
export function ConflictBars({
  steps,
  step,
}: Pick<RepairTrace, 'steps'> & { readonly step: number }): JSX.Element {
  const counts = steps.map(({ broken }) => broken.length);
  const now = Math.min(step, counts.length - 1);
  const most = Math.max(1, ...counts);
  const pitch = Math.min(WIDEST_BAR, (WIDTH - LEFT) / counts.length);
  const bars = (from: number, to: number): string =>
    counts
      .slice(from, to)
      .map(
        (count, index) =>
          `M${(LEFT + (from + index + 0.5) * pitch).toFixed(1)} ${FLOOR}v${(-(count / most) * (FLOOR - TOP)).toFixed(1)}`,
      )
      .join('');
  return (
    <Sketch
      class="conflict-bars"
      width={WIDTH}
      height={HEIGHT}
      label={`Broken constraints: ${counts[0]} at the start, and ${counts[now]} now.`}
    >
      <g stroke-width={pitch * 0.75}>
        <path class="to-come" d={bars(now + 1, counts.length)} />
        <path class="made" d={bars(0, now)} />
        <path class="latest" d={bars(now, now + 1)} />
      </g>
      <path class="floor" d={`M${LEFT} ${FLOOR}H${WIDTH}`} />
      <g class="aside-text" text-anchor="end">
        <text x={LEFT - 4} y={TOP + 4}>
          {most}
        </text>
        <text x={LEFT - 4} y={FLOOR - 2}>
          0
        </text>
        <text x={WIDTH} y={FLOOR + 13}>
          moves
        </text>
      </g>
      <text class="conflict-count" x={WIDTH} y={10} text-anchor="end">
        {counts[now]} broken
      </text>
    </Sketch>
  );
}
