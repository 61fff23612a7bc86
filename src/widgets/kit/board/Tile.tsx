import type { JSX } from 'preact';
import { classes } from '../classes.ts';
import './tile.css';

/** The side of a tile, in the board's units. */
export const TILE = 24;

interface Props {
  readonly digit: number;
  /** Its middle. */
  readonly x: number;
  readonly y: number;
  readonly scale?: number;
  /** Without one it is a wash of the run's hue, which comes from a parent's class. */
  readonly look?: 'idle' | 'marked' | 'solid' | 'gone';
}

/** One digit of a set, as every board draws it at the end of a run. */
export function Tile({ digit, x, y, scale = 1, look }: Props): JSX.Element {
  return (
    <g
      class={classes('board-tile', look)}
      data-digit={digit}
      transform={`translate(${x} ${y}) scale(${scale})`}
    >
      <rect x={-TILE / 2} y={-TILE / 2} width={TILE} height={TILE} rx={4.5} />
      {look !== 'gone' && <text>{digit}</text>}
    </g>
  );
}
