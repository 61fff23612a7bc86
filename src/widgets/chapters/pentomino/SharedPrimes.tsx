import type { JSX } from 'preact';
import { primeFactors } from '../../../lib/digits/products.ts';
import type { Coordinates } from '../../../lib/puzzle/model.ts';
import { SIDE } from '../../kit/board/geometry.ts';

const RADIUS = 7.5;

interface Props {
  readonly cells: readonly Coordinates[];
  readonly digits: readonly number[];
  readonly marked: readonly number[];
}

/** The prime factors of each digit, as beads. A bead keeps its key, so that it travels from cell to cell. */
export function SharedPrimes({ cells, digits, marked }: Props): JSX.Element {
  const beads = digits
    .flatMap((digit, cell) =>
      primeFactors(digit).map((prime, place, { length }) => ({
        prime,
        digit,
        x: (cells[cell].col + 0.5) * SIDE + (place - (length - 1) / 2) * (2 * RADIUS + 1),
        y: (cells[cell].row + 1) * SIDE - RADIUS - 7,
      })),
    )
    .sort((a, b) => a.prime - b.prime || a.digit - b.digit);
  return (
    <g class="shared-primes">
      {beads.map(({ prime, x, y }, index) => (
        <g
          key={`${prime} ${index - beads.findIndex((first) => first.prime === prime)}`}
          class={marked.includes(prime) ? 'marked' : `prime-${prime}`}
          style={{ transform: `translate(${x}px, ${y}px)` }}
        >
          <circle r={RADIUS} />
          <text>{prime}</text>
        </g>
      ))}
    </g>
  );
}
