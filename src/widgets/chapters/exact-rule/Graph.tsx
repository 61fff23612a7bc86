import type { JSX } from 'preact';
import { digitsOf, has, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { linesOf, within, type Line, type RunCells } from '../../../lib/explain/support.ts';
import type { Leg, MatchingScene } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { classes } from '../../kit/classes.ts';
import { Counter } from './Counter.tsx';
import { columnX, DIGIT_Y, PITCH, SOCKET_Y } from './geometry.ts';
import type { Choosing } from './RunPicture.tsx';
import './graph.css';

interface Props {
  readonly cells: RunCells;
  readonly set: DigitSet;
  readonly scene: MatchingScene;
  /** If given, each line shows whether it is one of these. */
  readonly supported?: RunCells;
  readonly choosing?: Choosing;
}

const keyOf = ({ cell, digit }: Line): string => `${cell}:${digit}`;

/** The lower part of a `RunPicture`: one set's digits, and a line for each candidate. */
export function Graph({ cells, set, scene, supported, choosing }: Props): JSX.Element {
  const { held, legs = [], crowd, outcome } = scene;
  const digits = digitsOf(set);
  const lines = linesOf(within(cells, set));
  const taken = legs.filter(({ way }) => way === 'up').map(({ digit }) => digit);
  const digitX = (digit: number): number => columnX(digits.indexOf(digit));
  const pathOf = ({ cell, digit }: Line): string =>
    `M${columnX(cell)} ${SOCKET_Y}L${digitX(digit)} ${DIGIT_Y}`;
  const isHeld = ({ cell, digit }: Line): boolean => held[cell] === digit;
  const isAside = (line: Line): boolean =>
    legs.length > 1 && !legs.some((leg) => keyOf(leg) === keyOf(line));
  const verdictOn = ({ cell, digit }: Line): string | undefined =>
    supported && (has(supported[cell], digit) ? 'live' : 'dead');

  // At the end that the digit is bound for, where it has room: lines cross half way.
  function arrowAt({ cell, digit, way }: Leg): string {
    const [across, down] = [digitX(digit) - columnX(cell), DIGIT_Y - SOCKET_Y];
    const degrees = (Math.atan2(down, across) * 180) / Math.PI + (way === 'up' ? 180 : 0);
    const length = Math.hypot(across, down);
    const along = way === 'up' ? 25 / length : 1 - 35 / length;
    const [x, y] = [columnX(cell) + across * along, SOCKET_Y + down * along].map(Math.round);
    return `translate(${x} ${y}) rotate(${Math.round(degrees)})`;
  }

  return (
    <g class={classes('run-graph', outcome)}>
      {/* A new key for new legs, so that they are traced afresh. */}
      <g key={legs.map(keyOf).join()}>
        {crowd?.cells.map((cell, order) => (
          <g key={cell} class="run-crowd" style={{ '--order': order + 1 }}>
            <rect
              x={columnX(cell) - PITCH / 2}
              y={1}
              width={PITCH}
              height={SOCKET_Y + 19}
              rx={10}
            />
            {held[cell] > 0 && (
              <rect x={digitX(held[cell]) - 26} y={DIGIT_Y - 25} width={52} height={50} rx={12} />
            )}
          </g>
        ))}
        {legs.map((leg) => (
          <path
            key={keyOf(leg)}
            class={classes('run-leg', crowd && leg.way && 'refused')}
            d={pathOf(leg)}
            style={{ '--order': leg.order }}
          />
        ))}
      </g>
      {lines.map((line) => (
        <g
          key={keyOf(line)}
          class={classes(
            'run-line',
            isHeld(line) ? 'held' : verdictOn(line),
            isAside(line) && 'aside',
          )}
          onClick={() => choosing?.onChoose(line)}
        >
          <path d={pathOf(line)} />
          {choosing && !choosing.isEditing && <path class="run-reach" d={pathOf(line)} />}
        </g>
      ))}
      {legs.map(
        (leg) =>
          leg.way && (
            <path
              key={keyOf(leg)}
              class="run-arrow"
              d="M9 0-7 7.5V-7.5Z"
              transform={arrowAt(leg)}
            />
          ),
      )}
      {cells.map((_, cell) => (
        <circle key={cell} class="run-socket" cx={columnX(cell)} cy={SOCKET_Y} r={13} />
      ))}
      {digits.map((digit) => (
        <g key={digit} class="run-digit" transform={`translate(${digitX(digit)} ${DIGIT_Y})`}>
          <rect x={-19} y={-19} width={38} height={38} rx={8} />
          <text>{digit}</text>
        </g>
      ))}
      <g key={set}>
        {digits.map((digit, home) => (
          <Counter
            key={digit}
            digit={digit}
            home={home}
            holder={held.indexOf(digit)}
            turn={Math.max(0, taken.indexOf(digit))}
          />
        ))}
      </g>
    </g>
  );
}
