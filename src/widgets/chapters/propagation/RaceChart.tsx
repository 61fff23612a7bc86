import type { JSX } from 'preact';

const WIDTH = 400;
const HEIGHT = 180;

interface Props {
  /** `counts` is the candidates left after each revision, and `at` the revision that it has reached. */
  readonly racers: readonly { name: string; counts: readonly number[]; at: number }[];
  readonly others: readonly (readonly number[])[];
  readonly now: number;
  readonly last: number;
  readonly beat: number;
}

/** Candidates against revisions, behind a curtain that draws back as the race goes on. */
export function RaceChart({ racers, others, now, last, beat }: Props): JSX.Element {
  const [{ counts }] = racers;
  const [most, fewest] = [counts[0], Math.min(...counts)];
  const x = (revision: number): number => Math.round((revision / last) * WIDTH);
  const y = (count: number): number => Math.round((1 - count / most) * HEIGHT);
  const line = (route: readonly number[]): string =>
    `M${route.map((count, revision) => [x(revision), y(count)].join()).join(' ')}`;
  const isOver = now === last;
  return (
    <svg
      class="race-chart"
      viewBox={`-24 -24 ${WIDTH + 32} ${HEIGHT + 44}`}
      style={{ '--beat': `${beat}ms` }}
      role="img"
      aria-label={`Candidates left after each revision. Every route starts at ${most}${isOver ? ` and ends at ${fewest}` : ''}.`}
    >
      {others.length > 0 && (
        <g class="others">
          <path d={others.map(line).join('')} />
          <path class="floor" d={`M0 ${y(fewest)}H${WIDTH}`} />
          {others.map((route, index) => (
            <circle key={index} cx={x(route.length - 1)} cy={y(fewest)} r={2.5} />
          ))}
          <text x={-6} y={y(fewest)}>
            {fewest}
          </text>
        </g>
      )}
      {racers.map((racer) => (
        <path key={racer.name} class={racer.name} d={line(racer.counts)} />
      ))}
      <g class="curtain" style={{ transform: `translate(${x(isOver ? now + 1 : now)}px)` }}>
        <rect y={-4} width={WIDTH} height={HEIGHT + 4} />
        <text x={WIDTH / 2 - 20} y={HEIGHT / 2}>
          ?
        </text>
      </g>
      <path class="axes" d={`M0 -4V${HEIGHT}H${WIDTH + 8}`} />
      {racers.map((racer) => (
        <circle
          key={racer.name}
          class={racer.name}
          r={5}
          style={{ transform: `translate(${x(racer.at)}px, ${y(racer.counts[racer.at])}px)` }}
        />
      ))}
      <text class="title" x={-22} y={-16}>
        Candidates left
      </text>
      <text x={-6}>{most}</text>
      <text x={-6} y={HEIGHT}>
        0
      </text>
      <text x={WIDTH + 6} y={HEIGHT + 11}>
        {now} revisions
      </text>
    </svg>
  );
}
