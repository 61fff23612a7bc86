import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { Food } from './Food.tsx';
import './kitchen.css';

interface Props {
  /** The dishes in the oven, and the one in the pan. */
  readonly baking: readonly string[];
  readonly simmering?: string;
  /** An oven with a dial has room for every course. One without holds a single dish. */
  readonly hasDial: boolean;
  readonly heat?: string;
}

export const FLOOR = 164;
const DIAL_TURNS: Readonly<Record<string, number>> = { low: -90, hot: 90 };
const SHELF_ROOM = 52;

/** An oven with a pan on top, and whatever is cooking. */
export function Stove({ baking, simmering, hasDial, heat }: Props): JSX.Element {
  const half = hasDial ? 96 : 56;
  const panX = hasDial ? -38 : -6;
  return (
    <g class={classes('stove', baking.length > 0 && 'lit')} data-colour={heat}>
      <g class="served">{simmering && <Food name={simmering} x={panX} y={20} />}</g>
      <g transform={`translate(${panX} 46)`}>
        <path class="iron" d="M-25-19H25V-6q0 5-5 5H-20q-5 0-5-5z" />
        <path class="handle" d="M25-15 52-20M-20 0H20" />
      </g>
      <path class="handle" d={`M${14 - half} ${FLOOR - 2}h8M${half - 22} ${FLOOR - 2}h8`} />
      <rect class="body" x={-half} y={48} width={2 * half} height={FLOOR - 53} rx={8} />
      <path class="seam" d={`M${-half} 82H${half}`} />
      {hasDial ? (
        <g transform="translate(0 65)">
          {Object.entries(DIAL_TURNS).map(([name, turn]) => (
            <text
              key={name}
              class={classes(name === heat && 'set')}
              x={Math.sign(turn) * 38}
              y={-1}
            >
              {name}
            </text>
          ))}
          <g class="dial-knob" style={{ rotate: `${DIAL_TURNS[heat ?? ''] ?? 0}deg` }}>
            <circle r={12} />
            <path d="M0 2V-11" />
          </g>
        </g>
      ) : (
        [-26, 0, 26].map((x) => <circle key={x} class="iron" cx={x} cy={65} r={5} />)
      )}
      <rect class="window" x={12 - half} y={91} width={2 * half - 24} height={59} rx={7} />
      <path class="seam" d={`M${16 - half} 140H${half - 16}`} />
      {baking.map((dish, place) => (
        <g key={dish} class="served">
          <Food name={dish} x={hasDial ? (place - 1) * SHELF_ROOM : 0} y={122} scale={1.15} />
        </g>
      ))}
    </g>
  );
}
