import type { JSX } from 'preact';
import type { Clue } from '../../../lib/digits/clue.ts';
import { boxAround, centreOf, placedAt, type TableSheet } from './table-sheets.ts';

interface Props {
  readonly sheet: TableSheet;
  readonly clue: Clue;
  readonly look: 'solid' | 'hollow' | 'solid across' | 'solid down';
}

/** A chosen square of the table. It slides from one clue to the next. */
export function Marker({ sheet, clue, look }: Props): JSX.Element {
  const box = boxAround({ x: 0, y: 0 }, sheet.square);
  return (
    <g class={`sum-marker ${look}`} style={placedAt(centreOf(sheet, clue))} aria-hidden="true">
      <rect class="halo" {...box} rx={6} />
      <rect {...box} rx={6} />
      <text>{clue.sum}</text>
    </g>
  );
}
