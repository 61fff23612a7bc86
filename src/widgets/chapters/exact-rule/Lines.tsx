import type { JSX } from 'preact';
import { has } from '../../../lib/digits/digit-set.ts';
import type { Line, RunCells } from '../../../lib/explain/support.ts';
import type {
  Leg,
  MatchingScene,
} from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { classes } from '../../kit/classes.ts';
import type { GraphLayout } from './geometry.ts';
import './graph.css';

interface Props {
  readonly lines: readonly Line[];
  readonly layout: GraphLayout;
  readonly scene: MatchingScene;
  /** If given, each line shows whether it is one of these. */
  readonly supported?: RunCells;
  readonly onPress?: (line: Line) => void;
}

const keyOf = ({ cell, digit }: Line): string => `${cell}:${digit}`;

/** A line for each candidate, with arrows on those that a digit travels along. */
export function Lines({ lines, layout, scene, supported, onPress }: Props): JSX.Element {
  const { held, legs = [], outcome } = scene;
  const { sockets, homes, isLoose } = layout;
  const pathOf = ({ cell, digit }: Line): string =>
    `M${sockets[cell].x} ${sockets[cell].y}L${homes[digit].x} ${homes[digit].y}`;
  const isAside = (line: Line): boolean =>
    !isLoose && legs.length > 1 && !legs.some((leg) => keyOf(leg) === keyOf(line));
  const kindOf = ({ cell, digit }: Line): string | undefined =>
    held[cell] === digit ? 'held' : supported && (has(supported[cell], digit) ? 'live' : 'dead');

  // Between rows the lines cross half way, so an arrow keeps to the end that its digit is bound for.
  function arrowAt({ cell, digit, way }: Leg): string {
    const from = sockets[cell];
    const [across, down] = [homes[digit].x - from.x, homes[digit].y - from.y];
    const degrees = (Math.atan2(down, across) * 180) / Math.PI + (way === 'up' ? 180 : 0);
    const length = Math.hypot(across, down);
    const along = isLoose ? 0.52 : way === 'up' ? 28 / length : 1 - 40 / length;
    const [x, y] = [from.x + across * along, from.y + down * along].map(Math.round);
    return `translate(${x} ${y}) rotate(${Math.round(degrees)})`;
  }

  return (
    <g class={classes('run-lines', outcome)} aria-hidden="true">
      {/* A new key for new legs, so that they are traced afresh. */}
      <g key={legs.map(keyOf).join()}>
        {legs.map((leg) => (
          <path
            key={keyOf(leg)}
            class={classes('run-leg', outcome === 'contradiction' && leg.way && 'refused')}
            d={pathOf(leg)}
            style={{ '--order': leg.order }}
          />
        ))}
      </g>
      {lines.map((line) => (
        <g
          key={keyOf(line)}
          class={classes('run-line', kindOf(line), isAside(line) && 'aside')}
          onClick={() => onPress?.(line)}
        >
          <path d={pathOf(line)} />
          {onPress && <path class="run-reach" d={pathOf(line)} />}
        </g>
      ))}
      {legs
        .filter(({ way }) => way)
        .map((leg) => (
          <path key={keyOf(leg)} class="run-arrow" d="M9 0-7 7.5V-7.5Z" transform={arrowAt(leg)} />
        ))}
    </g>
  );
}
