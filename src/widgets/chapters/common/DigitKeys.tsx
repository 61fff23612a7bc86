import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { DIGITS, has, only, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { pointOf } from './pointing.ts';
import type { Box } from './table-sheets.ts';

interface Props {
  readonly label: string;
  readonly set: DigitSet;
  readonly boxOf: (digit: number) => Box;
  readonly nameOf?: (digit: number) => string;
  readonly onChange: (set: DigitSet) => void;
}

/** Clear keys over a row of nine tiles. A digit is pressed into or out of the set, or dragged to a free place. */
export function DigitKeys({ label, set, boxOf, nameOf = String, onChange }: Props): JSX.Element {
  const drag = useRef({ digit: 0, hasMoved: false });

  function dragTo(x: number): void {
    const from = drag.current.digit;
    const to = DIGITS.find(
      (digit) => x >= boxOf(digit).x && x < boxOf(digit).x + boxOf(digit).width,
    );
    if (!from || !to || !has(set, from) || has(set, to)) return;
    drag.current = { digit: to, hasMoved: true };
    onChange(set ^ only(from) ^ only(to));
  }

  return (
    <g
      class="targets digit-keys"
      role="group"
      aria-label={label}
      onPointerMove={(event) =>
        event.buttons ? dragTo(pointOf(event).x) : (drag.current.digit = 0)
      }
    >
      {DIGITS.map((digit) => (
        <rect
          key={digit}
          {...boxOf(digit)}
          rx={8}
          role="button"
          tabindex={0}
          aria-label={nameOf(digit)}
          aria-pressed={has(set, digit)}
          onPointerDown={() => (drag.current = { digit, hasMoved: false })}
          onClick={({ detail }) =>
            (detail > 0 && drag.current.hasMoved) || onChange(set ^ only(digit))
          }
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== ' ') return;
            event.preventDefault();
            onChange(set ^ only(digit));
          }}
        />
      ))}
    </g>
  );
}
