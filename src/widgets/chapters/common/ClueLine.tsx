import type { JSX } from 'preact';
import type { Clue } from '../../../lib/digits/clue.ts';
import { sumRange } from '../../../lib/digits/sum-table.ts';
import { ClueDials } from '../../kit/controls/ClueDials.tsx';
import { clamp } from '../../kit/controls/number-input.ts';
import './clue-line.css';

interface Props {
  readonly clue: Clue;
  readonly onChange: (clue: Clue) => void;
}

/** A clue's two dials on one line. A new length brings the sum within its reach. */
export function ClueLine({ clue, onChange }: Props): JSX.Element {
  function change({ sum, length }: Clue): void {
    const { least, most } = sumRange(length);
    onChange({ sum: length === clue.length ? sum : clamp(sum, least, most), length });
  }
  return (
    <div class="clue-line">
      <ClueDials clue={clue} onChange={change} />
    </div>
  );
}
