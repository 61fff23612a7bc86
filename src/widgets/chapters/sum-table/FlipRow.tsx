import type { JSX } from 'preact';
import { DIGITS, digitsOf, has, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { axisSum, dualDigit } from '../../../lib/digits/symmetry.ts';
import { DigitKeys } from '../common/DigitKeys.tsx';
import { SizedTile } from '../common/SizedTile.tsx';
import { boxAround, placedAt, type Point, type Sheet } from '../common/table-sheets.ts';

/** `rise` is how much higher each arc goes than the one inside it. */
export const FLIP_ROWS = {
  wide: { y: 104, pitch: 62, side: 50, rise: 13.5, head: 6 },
  tall: { y: 61, pitch: 37.5, side: 31, rise: 8, head: 4 },
};

const MIDDLE = axisSum(1);

interface Props {
  readonly sheet: Sheet;
  readonly set: DigitSet;
  readonly onChange: (set: DigitSet) => void;
}

/** The nine digits, with the set in black. Each of its digits leaps the 5, and lands turned over. */
export function FlipRow({ sheet, set, onChange }: Props): JSX.Element {
  const { y, pitch, side, rise, head } = FLIP_ROWS[sheet.name];
  const at = (digit: number): Point => ({ x: sheet.width / 2 + (digit - MIDDLE) * pitch, y });
  const heightOf = (digit: number): number => rise * (1 + Math.max(0.7, Math.abs(digit - MIDDLE)));
  const square = (size: number): { width: number; height: number } => ({
    width: size,
    height: size,
  });
  const top = y - side / 2 - 4;

  function arc(digit: number): JSX.Element {
    // The 5 is its own flip, and comes down where it went up.
    const nudge = digit === MIDDLE ? side / 4 : 0;
    const [from, to] = [at(digit).x - nudge, at(dualDigit(digit)).x + nudge];
    const [radii, foot] = [
      `${Math.abs(to - from) / 2} ${heightOf(digit) - head}`,
      top - head * 1.4,
    ];
    return (
      <g key={digit} class="flip-arc">
        <path
          pathLength={1}
          d={`M${from} ${top}V${foot}A${radii} 0 0 ${from < to ? 1 : 0} ${to} ${foot}`}
        />
        <path class="head" d={`M${to} ${top + 1}l${-head} ${-head * 1.7}h${2 * head}z`} />
      </g>
    );
  }

  function leaper(digit: number): JSX.Element {
    const flip = dualDigit(digit);
    // Under a digit of the set it shows as a rim.
    const size = has(set, flip) ? side * 1.14 : side;
    const leap = {
      '--leap-across': `${at(digit).x - at(flip).x}px`,
      '--leap-up': `${-heightOf(digit) - side / 2}px`,
    };
    return (
      <g key={digit} style={{ ...placedAt(at(flip)), ...leap }}>
        <g class="leap-across">
          <g class="leap-up">
            <g class="leap-back">
              <SizedTile digit={flip} look="hollow" x={0} y={0} {...square(size)} />
            </g>
            <g class="leap-front">
              <SizedTile digit={digit} look="solid" x={0} y={0} {...square(side)} />
            </g>
          </g>
        </g>
      </g>
    );
  }

  return (
    <>
      <g aria-hidden="true">
        {DIGITS.map((digit) => (
          <SizedTile key={digit} digit={digit} look="idle" {...at(digit)} {...square(side)} />
        ))}
        <g>{digitsOf(set).map(arc)}</g>
        <g>{digitsOf(set).map(leaper)}</g>
        {digitsOf(set).map((digit) => (
          <SizedTile
            key={digit}
            digit={digit}
            look="solid"
            {...at(digit)}
            {...square(has(set, dualDigit(digit)) ? side * 0.92 : side)}
          />
        ))}
      </g>
      <DigitKeys
        label="The digits of the set"
        set={set}
        boxOf={(digit) => boxAround(at(digit), { width: pitch, height: Math.max(pitch, 46) })}
        onChange={onChange}
      />
    </>
  );
}
