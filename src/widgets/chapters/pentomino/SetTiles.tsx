import type { JSX } from 'preact';
import { digitsOf, has, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { Tile, TILE } from '../../kit/board/Tile.tsx';

const PITCH = TILE + 1.5;
export const SET_WIDTH = 5 * PITCH;

interface Props {
  readonly digits: DigitSet;
  /** Its middle. */
  readonly x: number;
  readonly y: number;
  readonly marked?: DigitSet;
  readonly ruledOut?: boolean;
}

/** One set of a pentomino, as a row of tiles. */
export function SetTiles({ digits, x, y, marked = 0, ruledOut }: Props): JSX.Element {
  return (
    <g>
      {digitsOf(digits).map((digit, place) => (
        <Tile
          key={digit}
          digit={digit}
          x={x + (place - 2) * PITCH}
          y={y}
          look={ruledOut ? 'idle' : has(marked, digit) ? 'marked' : undefined}
        />
      ))}
      {ruledOut && (
        <path class="set-struck" d={`M${x - SET_WIDTH / 2} ${y + 7}l${SET_WIDTH} -14`} />
      )}
    </g>
  );
}
