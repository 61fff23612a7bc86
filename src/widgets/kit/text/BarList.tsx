import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../classes.ts';
import './bar-list.css';

interface Bar {
  readonly name: ComponentChildren;
  /** The bar's length, from 0 to 1. */
  readonly share: number;
  readonly value: string;
  readonly isFaint?: boolean;
}

/** A few labelled bars, small enough to stand beside a board. */
export function BarList({ bars }: { readonly bars: readonly Bar[] }): JSX.Element {
  return (
    <dl class="bar-list">
      {bars.map(({ name, share, value, isFaint }, index) => (
        <div key={index} class={classes(isFaint && 'faint')}>
          <dt>{name}</dt>
          <dd>
            <i style={{ width: `calc((100% - 8.5em) * ${share})` }} />
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
