import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import './sketch.css';

interface Props {
  readonly width: number;
  readonly height: number;
  readonly label: string;
  /** 'group' if its parts can be pressed, or have names of their own. */
  readonly role?: 'img' | 'group';
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A drawing that is as large as the figure's room allows, or as `--sketch-height` if that is set. */
export function Sketch({
  width,
  height,
  label,
  role = 'img',
  class: extra,
  children,
}: Props): JSX.Element {
  return (
    <svg
      class={classes('sketch', extra)}
      viewBox={`0 0 ${width} ${height}`}
      style={{ '--units-across': width, '--units-down': height }}
      role={role}
      aria-label={label}
    >
      {children}
    </svg>
  );
}
