import type { JSX } from 'preact';
import { range } from '../../../lib/digits/clue.ts';
import { digitsOf, sizeOf, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { SizedTile } from './SizedTile.tsx';
import { middleOf, placedAt, type Box, type Point } from './table-sheets.ts';

interface Props {
  readonly sets: readonly DigitSet[];
  readonly box: Box;
  /** The pitch of the tiles, when there is room. */
  readonly largest: number;
  /** Where each set comes from as it appears. */
  readonly from: (index: number) => Point;
}

/** Between two sets, in tiles. */
const GAP = 0.7;
const LINE = 1.35;

/** Sets as groups of tiles, in as many rows as lets them be largest. An only set is gold. */
export function SetShelf({ sets, box, largest, from }: Props): JSX.Element | null {
  if (sets.length === 0) return null;
  const length = sizeOf(sets[0]);
  const { rows, perRow, pitch } = range(1, 4)
    .map((rows) => {
      const perRow = Math.ceil(sets.length / rows);
      const widest = box.width / (perRow * (length + GAP) - GAP);
      return { rows, perRow, pitch: Math.min(largest, widest, box.height / (rows * LINE)) };
    })
    .reduce((best, each) => (each.pitch > best.pitch ? each : best));
  const middle = middleOf(box);

  function placeOf(index: number): Point {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, sets.length - row * perRow);
    return {
      x: middle.x + ((index % perRow) - (inRow - 1) / 2) * (length + GAP) * pitch,
      y: middle.y + (row - (rows - 1) / 2) * LINE * pitch,
    };
  }

  return (
    <g>
      {sets.map((set, index) => (
        <g
          key={set}
          class="shelved-set"
          role="img"
          aria-label={digitsOf(set).join(', ')}
          style={{ ...placedAt(placeOf(index)), '--from': placedAt(from(index)).transform }}
        >
          {digitsOf(set).map((digit, place) => (
            <SizedTile
              key={digit}
              digit={digit}
              look={sets.length === 1 ? 'marked' : undefined}
              x={(place - (length - 1) / 2) * pitch}
              y={0}
              width={pitch * 0.92}
              height={pitch * 1.08}
            />
          ))}
        </g>
      ))}
    </g>
  );
}
