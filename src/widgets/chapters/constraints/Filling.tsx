import type { JSX } from 'preact';
import { total } from '../../../lib/digits/digit-set.ts';
import { classes } from '../../kit/classes.ts';
import './apart.css';

interface Props {
  readonly digits: readonly number[] | null;
  readonly sum: number;
  /** The room that it has, to the right of its origin. */
  readonly width: number;
}

const LARGEST_SIDE = 40;
const NOTE_ROOM = 62;

/** A run filled in, with whatever rule it breaks picked out. */
export function Filling({ digits, sum, width }: Props): JSX.Element {
  if (!digits)
    return (
      <text class="giveaway flaw" text-anchor="start">
        no support
      </text>
    );
  const side = Math.min(LARGEST_SIDE, (width - NOTE_ROOM) / digits.length);
  const isRepeated = (digit: number): boolean =>
    digits.indexOf(digit) !== digits.lastIndexOf(digit);
  const repeats = digits.some(isRepeated);
  return (
    <g class="filling giveaway" font-size={Math.max(15, side * 0.58)}>
      {digits.map((digit, cell) => (
        <g key={cell} class={classes(cell === 0 && 'tried', isRepeated(digit) && 'flaw')}>
          <rect x={cell * side} y={-side / 2} width={side} height={side} />
          <text x={(cell + 0.5) * side}>{digit}</text>
          {isRepeated(digit) && <circle cx={(cell + 0.5) * side} r={side * 0.4} />}
        </g>
      ))}
      <text
        class={classes('note', (repeats || total(digits) !== sum) && 'flaw')}
        x={digits.length * side + 8}
      >
        {repeats ? 'repeats' : `makes ${total(digits)}`}
      </text>
    </g>
  );
}
