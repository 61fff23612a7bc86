import type { JSX } from 'preact';
import { range } from '../../../../lib/digits/clue.ts';
import type { Coordinates } from '../../../../lib/puzzle/model.ts';
import { CROWN, SIDE } from '../../../chapters/common/crown.ts';

interface Props {
  readonly size: number;
  /** Rows and columns count from 0. */
  readonly queens: readonly Coordinates[];
  readonly attack?: readonly Coordinates[];
}

export function Chessboard({ size, queens, attack }: Props): JSX.Element {
  const lines = range(0, size - 1);
  const places = queens.map(({ row, col }) => `[${row}, ${col}]`).join(', ');
  return (
    <svg
      class="chessboard"
      style={{ '--size': size }}
      viewBox={`0 0 ${size * SIDE} ${size * SIDE}`}
      role="img"
      aria-label={`A board of ${size} by ${size} squares. Queens: ${places || 'none'}.`}
    >
      {lines.flatMap((row) =>
        lines.map(
          (col) =>
            (row + col) % 2 === 1 && (
              <rect
                key={`${row},${col}`}
                x={col * SIDE}
                y={row * SIDE}
                width={SIDE}
                height={SIDE}
              />
            ),
        ),
      )}
      {attack && (
        <polyline
          points={attack
            .map(({ row, col }) => `${(col + 0.5) * SIDE},${(row + 0.5) * SIDE}`)
            .join(' ')}
        />
      )}
      {queens.map(({ row, col }) => (
        <path
          key={`${row},${col}`}
          d={CROWN}
          transform={`translate(${col * SIDE} ${row * SIDE})`}
        />
      ))}
    </svg>
  );
}
