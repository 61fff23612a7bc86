import type { ComponentChildren, JSX } from 'preact';
import { signOf } from '../../../lib/narration/words/names.ts';
import { isRun, type Group } from '../../../lib/puzzle/model.ts';
import { inHueOf } from '../../kit/board/Piece.tsx';

/** Three rows of groups and one of the cell, in pixels of a phone. Each digit keeps to one column. */
export const ROWS = { width: 360, height: 168, pitch: 42, tag: 84 };

export const columnOf = (digit: number): number => 78 + 25.5 * digit;
export const rowOf = (place: number): number => (place + 0.5) * ROWS.pitch;

export function hueOf(group: Group): JSX.SVGAttributes<SVGGElement> {
  return isRun(group) ? { class: group.kind } : inHueOf(group.name);
}

function tagOf(group: Group): string {
  if (!isRun(group)) return `${group.name} ${group.clue}${signOf(group)}`;
  return group.clue === null ? group.kind : `${group.clue} ${group.kind}`;
}

/** The yellow band down a digit's column, from the first row to the cell's. */
export function Band({ digit, first }: { digit: number; first: number }): JSX.Element {
  const top = rowOf(first) - 17;
  return (
    <rect
      class="rows-band"
      x={columnOf(digit) - 12.75}
      y={top}
      width={25.5}
      height={rowOf(3) + 17 - top}
      rx={7}
    />
  );
}

interface Props {
  readonly group: Group;
  readonly place: number;
  readonly sets: number;
  readonly children: ComponentChildren;
}

/** A group's clue on a tag, then its tiles. */
export function Row({ group, place, sets, children }: Props): JSX.Element {
  return (
    <g {...hueOf(group)} transform={`translate(0 ${rowOf(place)})`}>
      <g class="rows-tag">
        <rect y={-15} width={ROWS.tag} height={30} rx={9} />
        <text x={ROWS.tag / 2}>{tagOf(group)}</text>
      </g>
      {children}
      <text class="rows-note" x={ROWS.width}>
        {sets} {sets === 1 ? 'set' : 'sets'}
      </text>
    </g>
  );
}

export function CellTag(): JSX.Element {
  return (
    <g class="rows-tag of-cell" transform={`translate(0 ${rowOf(3)})`}>
      <rect x={1} y={-15} width={ROWS.tag - 2} height={30} rx={9} />
      <text x={ROWS.tag / 2}>this cell</text>
    </g>
  );
}
