import type { JSX } from 'preact';
import type { Turn } from '../../../lib/studies/kakuro-as-xcc/search-lane.ts';
import type { RaceFrame } from '../../../lib/studies/kakuro-as-xcc/watching-tiles.ts';
import { classes } from '../../kit/classes.ts';

const [WIDTH, START, LANE] = [340, 28, 28];

const DIAMOND = 'M0-6.5l6.5 6.5l-6.5 6.5l-6.5-6.5z';
const MARKS: Record<Turn['kind'], string> = {
  forced: 'M-3.5 0a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0',
  guess: DIAMOND,
  retry: DIAMOND,
  'dead end': 'M-4.5-4.5l9 9m0-9l-9 9',
  solution: 'M-5 0l4 5l8-11',
};

/** Whether the branch that a turn is on has since come to a dead end. */
function isWasted(track: readonly Turn['kind'][], turn: number): boolean {
  return track.slice(turn).find((kind) => kind !== 'forced') === 'dead end';
}

/** A mark for each turn of each search: a dot if it was forced, and a diamond for a guess. */
export function Tracks({
  runners,
  distance,
}: Pick<RaceFrame, 'runners' | 'distance'>): JSX.Element {
  const stride = (WIDTH - START - 10) / Math.max(12, distance - 1);
  return (
    <svg
      class="search-tracks"
      viewBox={`0 0 ${WIDTH} ${2 * LANE}`}
      role="img"
      aria-label="The turns that each search has taken."
    >
      {runners.map(({ track }, lane) => (
        <g key={lane} transform={`translate(0 ${(lane + 0.5) * LANE})`}>
          <text class="runner-name" x={7}>
            {'AB'[lane]}
          </text>
          <path class="course" d={`M${START} 0H${WIDTH}`} />
          {track.map((kind, turn) => (
            <path
              key={turn}
              class={classes(
                'turn',
                kind.replace(' ', '-'),
                kind === 'forced' && isWasted(track, turn) && 'wasted',
              )}
              d={MARKS[kind]}
              transform={`translate(${START + turn * stride}) scale(${Math.min(1, stride / 11)})`}
            />
          ))}
        </g>
      ))}
    </svg>
  );
}
