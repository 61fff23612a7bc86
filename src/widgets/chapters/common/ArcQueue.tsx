import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { sketchButton } from './sketch-button.ts';
import { middleOf, type NetworkArc } from './Network.tsx';
import './network.css';

/** An arc, as it stands in the queue. */
export interface Ticket {
  readonly index: number;
  readonly arc: NetworkArc;
  /** The names of its two ends, drawn about their middles. */
  readonly constraint: ComponentChildren;
  readonly variable: string;
}

interface Props {
  readonly revised?: Ticket;
  readonly waiting: readonly Ticket[];
  readonly top: number;
  readonly width: number;
  readonly onArc?: (index: number) => void;
}

export const QUEUE_HEIGHT = 100;
const PITCH = 33;
const TRAY_LEFT = 44;
const [TRAY_TOP, TRAY_HEIGHT] = [22, 76];

/** The arcs of any problem in line, each a small copy of itself. The one being revised has just left the front. */
export function ArcQueue({ revised, waiting, top, width, onArc }: Props): JSX.Element {
  const trayLeft = revised ? TRAY_LEFT : 0;
  const places = Math.floor((width - trayLeft - 8) / PITCH);
  const shown = waiting.length > places ? waiting.slice(0, places - 1) : waiting;
  const xOf = (place: number): number => trayLeft + 4 + (place + 0.5) * PITCH;
  const y = top + TRAY_TOP + TRAY_HEIGHT / 2;

  function ticket({ index, arc, constraint, variable }: Ticket, x: number): JSX.Element {
    const origin = middleOf(arc);
    const isWaiting = arc.state !== 'revised';
    return (
      <g
        key={index}
        class={classes('arc-ticket', arc.hue, arc.state)}
        style={{
          transform: `translate(${x}px, ${y}px)`,
          '--origin': `translate(${Math.round(origin.x)}px, ${Math.round(origin.y)}px)`,
        }}
        {...(onArc &&
          sketchButton(`In the queue: ${arc.label}`, () => onArc(index), {
            isDisabled: !isWaiting,
          }))}
        // The keyboard reaches each arc in the graph.
        tabindex={onArc && -1}
      >
        <rect class="reach" x={-PITCH / 2} y={-36} width={PITCH} height={72} rx={9} />
        <path d="M0-8V8" />
        <rect class="box" x={-15} y={-31} width={30} height={24} rx={4} />
        <g transform="translate(0 -19)">{constraint}</g>
        <circle cy={19} r={13} />
        <text class="variable-name" y={19}>
          {variable}
        </text>
      </g>
    );
  }

  return (
    <g class="arc-queue" role="group" aria-label={`The queue: ${waiting.length} waiting`}>
      <rect
        class="tray"
        x={trayLeft}
        y={top + TRAY_TOP}
        width={width - trayLeft}
        height={TRAY_HEIGHT}
        rx={12}
      />
      <g class="aside-text" aria-hidden="true">
        {revised && (
          <text x={18} y={top + 9}>
            now
          </text>
        )}
        <text x={trayLeft + 8} y={top + 9} text-anchor="start">
          the queue
        </text>
        {waiting.length === 0 && (
          <text x={(trayLeft + width) / 2} y={y}>
            empty
          </text>
        )}
        {shown.length < waiting.length && (
          <text x={xOf(shown.length)} y={y}>
            +{waiting.length - shown.length}
          </text>
        )}
      </g>
      {[
        ...(revised ? [ticket(revised, 18)] : []),
        ...shown.map((each, place) => ticket(each, xOf(place))),
      ]}
    </g>
  );
}
