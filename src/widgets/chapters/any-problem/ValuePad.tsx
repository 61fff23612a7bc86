import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Value } from '../../../lib/csp/problem.ts';
import { valueText } from '../../../lib/studies/any-problem/words.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { digitTyped } from '../../kit/controls/digit-entry.ts';
import { areColours } from './look.ts';
import { Swatch } from './Marks.tsx';

interface Props {
  /** Stands before the values, as in “WA is”. */
  readonly lead: string;
  readonly values: readonly Value[];
  readonly chosen: readonly Value[];
  readonly onValue: (value: Value) => void;
  readonly onClose: () => void;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** The values of one variable, to be pressed or typed. It takes the keyboard, and gives it back. */
export function ValuePad({ lead, values, chosen, onValue, onClose, children }: Props): JSX.Element {
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [opener, own] = [document.activeElement as HTMLElement | null, pad.current];
    own?.querySelector('button')?.focus({ preventScroll: true });
    return () => {
      if (own?.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    };
  }, []);

  function hear(event: KeyboardEvent): void {
    const digit = digitTyped(event);
    // Where a value has two digits, the first alone must not choose another.
    const isValue =
      digit !== undefined && values.includes(digit) && values.every((value) => +value < 10);
    if (isValue) onValue(digit);
    else if (event.key === 'Escape') onClose();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <div ref={pad} class="value-pad" role="toolbar" aria-label={lead} onKeyDown={hear}>
      <span aria-hidden="true">{lead}</span>
      {values.map((value) => (
        <Button key={value} pressed={chosen.includes(value)} onPress={() => onValue(value)}>
          {areColours(values) && (
            <svg class="csp-picture" viewBox="-9 -9 18 18" aria-hidden="true">
              <Swatch colour={value} />
            </svg>
          )}
          {valueText(value)}
        </Button>
      ))}
      {children}
      <Button class="quiet" onPress={onClose}>
        Cancel
      </Button>
    </div>
  );
}
