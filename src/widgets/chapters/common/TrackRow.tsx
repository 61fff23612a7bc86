import type { JSX } from 'preact';
import { DIGITS, digitsOf, has, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { SizedTile } from './SizedTile.tsx';
import type { Box } from './table-sheets.ts';

interface Props {
  readonly set: DigitSet;
  readonly box: Box;
  /** Places that are gold, whether or not the set has a counter there. */
  readonly marked?: DigitSet;
  /** Whether the counters are pale, for a set that is only a possibility. */
  readonly isPale?: boolean;
}

/** The middle of a digit's place on a track. */
export function placeOn({ x, width }: Box, digit: number): number {
  return x + ((digit - 0.5) * width) / DIGITS.length;
}

/** A set as counters on the places 1 to 9. A counter slides when the set changes. */
export function TrackRow({ set, box, marked = 0, isPale }: Props): JSX.Element {
  const tileAt = (digit: number): Box => ({
    x: placeOn(box, digit),
    y: box.y + box.height / 2,
    width: (box.width / DIGITS.length) * 0.9,
    height: box.height * 0.88,
  });
  const counterLook = isPale ? undefined : 'solid';
  return (
    <g class="track-row">
      {DIGITS.map((digit) => (
        <SizedTile
          key={digit}
          digit={digit}
          look={has(marked & ~set, digit) ? 'marked' : 'vacant'}
          {...tileAt(digit)}
        />
      ))}
      <g class="counters">
        {digitsOf(set).map((digit, index) => (
          <SizedTile
            key={index}
            digit={digit}
            look={has(marked, digit) ? 'marked' : counterLook}
            {...tileAt(digit)}
          />
        ))}
      </g>
    </g>
  );
}
