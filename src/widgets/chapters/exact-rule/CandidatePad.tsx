import type { ComponentChildren, JSX } from 'preact';
import { DIGITS, has, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { letterOf } from '../../../lib/narration/words/support.ts';
import { Button } from '../../kit/controls/Button.tsx';
import './candidate-pad.css';

interface Props {
  readonly verb: string;
  readonly cell: number;
  readonly offered: DigitSet;
  readonly pressed: DigitSet;
  readonly onPress: (digit: number) => void;
  /** The tenth key. */
  readonly children: ComponentChildren;
}

/** The chosen cell's digits, at a size for fingers and within reach of the keyboard. */
export function CandidatePad({
  verb,
  cell,
  offered,
  pressed,
  onPress,
  children,
}: Props): JSX.Element {
  const label = `${verb} ${letterOf(cell)}`;
  return (
    <div class="run-pad" role="group" aria-label={label}>
      <span class="choice-label" aria-hidden="true">
        {label}
      </span>
      <div class="pad">
        {DIGITS.map((digit) => (
          <Button
            key={digit}
            disabled={!has(offered, digit)}
            pressed={has(pressed, digit)}
            onPress={() => onPress(digit)}
          >
            {digit}
          </Button>
        ))}
        {children}
      </div>
    </div>
  );
}
