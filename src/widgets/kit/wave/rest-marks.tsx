import type { JSX } from 'preact';
import { digitPlaceIn } from '../board/cage-labels.ts';
import { groupAt, isRun, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { Change } from '../../../lib/wave/outcome.ts';
import type { Wave } from '../../../lib/wave/wave.ts';
import { clueBox } from '../board/ClueLayer.tsx';
import { outline, placeAt, TRIANGLES } from '../board/geometry.ts';
import { insides, timing } from './drawing.ts';
import { amountBox } from './rest-picture.ts';

export const signed = (amount: number): string => `${amount > 0 ? '+' : '−'}${Math.abs(amount)}`;

interface ChangeProps {
  readonly puzzle: Puzzle;
  readonly change: Change;
  readonly digit: number | undefined;
  /** When the change comes to it. */
  readonly at: number;
}

/** A cell with a new digit, and how far that has moved. */
export function ChangedCell({ puzzle, change, digit, at }: ChangeProps): JSX.Element {
  const { x, y } = amountBox(puzzle);
  return (
    <g
      class={`wave-change ${change.amount > 0 ? 'rose' : 'fell'}`}
      transform={placeAt(puzzle.cells[change.cell])}
      style={timing(at)}
    >
      <path d={insides([{ row: 0, col: 0 }])} />
      <text class="wave-amount" x={x} y={y}>
        {signed(change.amount)}
      </text>
      {digit && (
        <text class="wave-digit" {...digitPlaceIn(puzzle, change.cell)}>
          {digit}
        </text>
      )}
    </g>
  );
}

/** The corner of a clue's triangle that its number leaves free. */
const CROSS_PLACES = { across: 'translate(50 39)', down: 'translate(40 50)' };

interface FailureProps {
  readonly wave: Wave;
  readonly failed: number;
  readonly at: number;
}

/** The group that cannot be filled. A cross and a broken line say so without the red. */
export function Failure({ wave: { puzzle, sources }, failed, at }: FailureProps): JSX.Element {
  const group = groupAt(puzzle, failed);
  const cells = group.cells.map((cell) => puzzle.cells[cell]);
  const { x, y } = clueBox(puzzle, failed);
  return (
    <g class="wave-failure" style={timing(at)}>
      <path class="wave-tint" d={insides(cells)} />
      <path class="wave-ring" d={outline(cells, 1.5)} />
      {isRun(group) && !sources.includes(failed) && (
        <g class="wave-failed-clue">
          <path d={TRIANGLES[group.kind]} transform={placeAt(group)} />
          <text x={x} y={y}>
            {group.clue}
          </text>
        </g>
      )}
      {isRun(group) && (
        <path
          class="wave-cross"
          d="M-4 -4L4 4M4 -4L-4 4"
          transform={`${placeAt(group)} ${CROSS_PLACES[group.kind]}`}
        />
      )}
    </g>
  );
}

/** How far a stalled wave got. The later it came to a cell, the paler that is. */
export function Reach({ wave: { puzzle, beats } }: { readonly wave: Wave }): JSX.Element {
  const reached = new Set<number>();
  const bands = beats.map((beat) =>
    beat
      .flatMap(({ strikes }) => strikes.map(({ cell }) => cell))
      .filter((cell) => !reached.has(cell) && reached.add(cell))
      .map((cell) => puzzle.cells[cell]),
  );
  return (
    <g class="wave-reach">
      {bands.map((band, at) => (
        <path
          key={at}
          class="wave-tint"
          d={insides(band)}
          opacity={1 - (0.7 * at) / bands.length}
        />
      ))}
      <path class="wave-ring" d={outline(bands.flat(), 1.5)} />
    </g>
  );
}
