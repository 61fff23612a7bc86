import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { sketchButton } from './sketch-button.ts';
import './network.css';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A variable or a constraint, placed by its middle. */
export interface NetworkNode extends Point {
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly class: string;
  /** Drawn about its middle. */
  readonly face: ComponentChildren;
  readonly onPoint?: (isPointed: boolean) => void;
}

export type ArcState = 'revised' | 'woken' | 'waiting' | 'consistent';

/** It runs from the edge of a constraint to the edge of a variable. */
export interface NetworkArc {
  readonly from: Point;
  readonly to: Point;
  readonly state: ArcState;
  /** A class that sets `--hue`. */
  readonly hue: string;
  readonly label: string;
}

interface Props {
  readonly nodes: readonly NetworkNode[];
  readonly arcs: readonly NetworkArc[];
  readonly onArc?: (index: number) => void;
}

const REACH = 48;

export const middleOf = ({ from, to }: NetworkArc): Point => ({
  x: (from.x + to.x) / 2,
  y: (from.y + to.y) / 2,
});

function Arc({
  arc,
  onPress,
}: {
  readonly arc: NetworkArc;
  readonly onPress?: () => void;
}): JSX.Element {
  const { from, to, state, hue, label } = arc;
  const length = Math.round(Math.hypot(to.x - from.x, to.y - from.y));
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 1800) / Math.PI) / 10;
  return (
    <g
      class={classes('network-arc', hue, state)}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      {...(onPress && sketchButton(`${label}: ${state}`, onPress))}
    >
      {onPress && <rect class="reach" y={-REACH / 2} width={length} height={REACH} rx={10} />}
      {state === 'woken' && <path class="halo" d={`M0 0H${length}`} />}
      <path class="wire" d={`M0 0H${state === 'revised' ? length - 10 : length}`} />
      {state === 'revised' && <path class="tip" d={`M${length} 0l-14 8v-16z`} />}
      {onPress && state !== 'revised' && <circle cx={length / 2} r={6.5} />}
    </g>
  );
}

/** The constraint graph of any problem, within a `Sketch`. */
export function Network({ nodes, arcs, onArc }: Props): JSX.Element {
  return (
    <>
      {arcs.map((arc, index) => (
        <Arc key={index} arc={arc} onPress={onArc && (() => onArc(index))} />
      ))}
      {nodes.map(({ x, y, width, height, radius, face, onPoint, ...node }, index) => (
        <g
          key={index}
          class={classes('network-node', node.class)}
          transform={`translate(${x} ${y})`}
          onPointerEnter={() => onPoint?.(true)}
          onPointerLeave={() => onPoint?.(false)}
        >
          <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={radius} />
          {face}
        </g>
      ))}
    </>
  );
}
