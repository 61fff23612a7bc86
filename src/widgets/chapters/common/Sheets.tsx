import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import type { Sheet } from './table-sheets.ts';
import './sheets.css';

interface Props<Each extends Sheet> {
  readonly sheets: readonly Each[];
  readonly label: string;
  readonly class?: string | false;
  readonly draw: (sheet: Each) => ComponentChildren;
  /** What Plot has drawn on the same sheets. It lies underneath. */
  readonly children?: ComponentChildren;
}

/** One picture in its wide and its tall shape. The stylesheet shows one, so no script need measure. */
export function Sheets<Each extends Sheet>(props: Props<Each>): JSX.Element {
  return (
    <div class={classes('wide-or-tall', props.class)}>
      {props.children}
      {props.sheets.map((sheet) => (
        <svg
          key={sheet.name}
          class={`drawn ${sheet.name}`}
          viewBox={`0 0 ${sheet.width} ${sheet.height}`}
          role="group"
          aria-label={props.label}
        >
          {props.draw(sheet)}
        </svg>
      ))}
    </div>
  );
}
