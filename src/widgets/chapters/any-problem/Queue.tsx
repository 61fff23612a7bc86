import type { JSX } from 'preact';
import type { Arc } from '../../../lib/csp/network.ts';
import { arcText, shortened } from '../../../lib/studies/any-problem/words.ts';
import { ArcQueue, queueHeight, type Ticket } from '../common/ArcQueue.tsx';
import { networkArc, type Drawing, type End } from './graph-parts.tsx';

interface Props {
  readonly drawing: Drawing;
  readonly waiting: readonly Arc[];
  readonly top: number;
  readonly width: number;
  readonly onArc?: (end: End) => void;
}

const [TICKET_HEIGHT, ROWS, LONGEST_TEXT] = [33, 3, 18];
/** No more than this would fit. */
const MOST_TICKETS = 30;

export const QUEUE_HEIGHT = queueHeight(TICKET_HEIGHT, ROWS);

function ticketOf(drawing: Drawing, arc: Arc): Ticket {
  const text = shortened(arcText(drawing.shown, arc), LONGEST_TEXT);
  const width = Math.round(17 + 7 * text.length);
  const face = (
    <>
      <rect class="box" x={2 - width / 2} y={-14} width={width - 4} height={28} rx={14} />
      <text>{text}</text>
    </>
  );
  return { index: arc.index, arc: networkArc(drawing, arc), face, width };
}

/** The arcs that wait, each by its name. */
export function Queue({ drawing, waiting, onArc, ...place }: Props): JSX.Element {
  return (
    <ArcQueue
      {...place}
      revised={drawing.scene.arcs?.map((arc) => ticketOf(drawing, arc)).at(0)}
      waiting={waiting.slice(0, MOST_TICKETS).map((arc) => ticketOf(drawing, arc))}
      count={waiting.length}
      ticketHeight={TICKET_HEIGHT}
      rows={ROWS}
      onArc={onArc && ((index) => onArc(waiting.find((arc) => arc.index === index) as End))}
    />
  );
}
