import type { JSX } from 'preact';
import { FOODS } from './foods.ts';
import './food.css';

interface Props {
  readonly name: string;
  /** Its middle. */
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
}

export function Food({ name, x = 0, y = 0, scale = 1 }: Props): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <g class="food">
        {FOODS[name].map(([fill, path]) => (
          <path key={path} d={path} fill={fill ?? 'none'} />
        ))}
      </g>
    </g>
  );
}
