import type { JSX } from 'preact';
import { HEAD, timing, type Arrow } from './drawing.ts';
import './arrow.css';

interface Props {
  readonly arrow: Arrow;
  /** When it sets out, in a picture that is drawn a part at a time. */
  readonly at?: number;
}

export function ArrowMark({ arrow: { kind, line, head }, at }: Props): JSX.Element {
  return (
    <g class={`wave-arrow ${kind}`} style={at === undefined ? undefined : timing(at)}>
      <path class="wave-line" d={line} pathLength={1} />
      <path class="wave-head" d={HEAD} transform={head} />
    </g>
  );
}
