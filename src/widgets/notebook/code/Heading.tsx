import type { JSX } from 'preact';
import { numeral } from '../../../lib/narration/words/numbers.ts';

interface Props {
  /** A name for what went wrong, if anything did. */
  readonly fault?: string | null;
  readonly cases: number;
}

export function Heading({ fault, cases }: Props): JSX.Element {
  return (
    <p class={`eyebrow ${fault ? 'contradiction' : 'solved'}`}>
      {fault ?? `No fault found in ${numeral(cases)} cases`}
    </p>
  );
}
