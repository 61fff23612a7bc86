import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Value } from '../../../lib/csp/problem.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { ValuePad } from './ValuePad.tsx';

interface Props {
  readonly name: string;
  readonly values: readonly Value[];
  readonly onSplit: (kept: readonly Value[]) => void;
  readonly onClose: () => void;
}

/** Chooses the part of a domain to try first. It opens on the first half. */
export function SplitPad({ name, values, onSplit, onClose }: Props): JSX.Element {
  const [kept, setKept] = useState(values.slice(0, Math.floor(values.length / 2)));
  const toggle = (value: Value): void =>
    setKept(values.filter((each) => kept.includes(each) !== (each === value)));
  return (
    <ValuePad
      lead={`${name} keeps`}
      values={values}
      chosen={kept}
      onValue={toggle}
      onClose={onClose}
    >
      <Button
        class="primary"
        disabled={kept.length === 0 || kept.length === values.length}
        onPress={() => onSplit(kept)}
      >
        Split
      </Button>
    </ValuePad>
  );
}
