import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import type { Dance } from './list-presses.ts';
import './linked-list.css';

const GAP = 74;
export const RADIUS = 22;
const [LEFT, LINE, DROP] = [24, 70, 88];

/** A node that is out drops below the line. */
export function placeOf({ out }: Dance, place: number): [x: number, y: number] {
  return [LEFT + place * GAP, LINE + (out.includes(place) ? DROP : 0)];
}

interface Props {
  readonly state: Dance;
  readonly from: number;
  readonly to: number;
  readonly way: 1 | -1;
  /** The id of the arrowheads, before their tone. */
  readonly heads: string;
}

export const TONES = ['plain', 'kept', 'wrong'];

/** One link. It is wrong if it leads from the list to a node that is out. */
export function ListLink({ state, from, to, way, heads }: Props): JSX.Element {
  const [[x1, y1], [x2, y2]] = [placeOf(state, from), placeOf(state, to)];
  const tone = state.out.includes(from) ? 'kept' : state.out.includes(to) ? 'wrong' : 'plain';
  // Forward links bow upwards and backward links downwards, by more the further they reach.
  const length = Math.hypot(x2 - x1, y2 - y1);
  const bow = y1 === y2 ? 0.34 * length - 8 : tone === 'kept' ? 0 : 0.12 * length;
  const [cx, cy] = [(x1 + x2) / 2, (y1 + y2) / 2 - way * bow];
  const edge = (x: number, y: number, gap: number): string => {
    const away = Math.hypot(cx - x, cy - y) || 1;
    return `${x + ((cx - x) * gap) / away} ${y + ((cy - y) * gap) / away}`;
  };
  return (
    <path
      class={classes('list-link', tone)}
      d={`M${edge(x1, y1, RADIUS)}Q${cx} ${cy} ${edge(x2, y2, RADIUS + 3)}`}
      marker-end={`url(#${heads}${tone})`}
    />
  );
}
