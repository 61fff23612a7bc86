import type { JSX } from 'preact';
import { DIGITS, has, only, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { classes } from '../../kit/classes.ts';
import { DigitKeys } from '../common/DigitKeys.tsx';
import { SizedTile } from '../common/SizedTile.tsx';
import { boxAround, type Sheet } from '../common/table-sheets.ts';

const MEASURES = {
  wide: { y: 52, pitch: 62, side: 50, line: 40 },
  tall: { y: 35, pitch: 37.5, side: 32, line: 27 },
};

interface Props {
  readonly sheet: Sheet;
  readonly set: DigitSet;
  readonly onChange: (set: DigitSet) => void;
}

/** The 9 comes first, as the highest place of a binary number does. */
export function Switches({ sheet, set, onChange }: Props): JSX.Element {
  const { y, pitch, side, line } = MEASURES[sheet.name];
  const xOf = (digit: number): number => sheet.width / 2 + (5 - digit) * pitch;
  return (
    <>
      <g aria-hidden="true">
        {DIGITS.map((digit) => (
          <g key={digit} class={classes('mask-switch', has(set, digit) && 'on')}>
            <text x={xOf(digit)} y={y - line}>
              {has(set, digit) ? 1 : 0}
            </text>
            <SizedTile
              digit={digit}
              look={has(set, digit) ? 'solid' : 'idle'}
              {...{ x: xOf(digit), y, width: side, height: side }}
            />
            <text x={xOf(digit)} y={y + line}>
              {only(digit)}
            </text>
          </g>
        ))}
        {sheet.name === 'wide' && (
          <g class="mask-legend">
            <text x={xOf(9.7)} y={y - line}>
              binary
            </text>
            <text x={xOf(9.7)} y={y + line}>
              worth
            </text>
            <text class="total" x={xOf(0.3)} y={y + line}>
              = {set}
            </text>
          </g>
        )}
      </g>
      <DigitKeys
        label="Switches"
        set={set}
        boxOf={(digit) =>
          boxAround({ x: xOf(digit), y }, { width: pitch, height: Math.max(pitch, 46) })
        }
        onChange={onChange}
      />
    </>
  );
}
