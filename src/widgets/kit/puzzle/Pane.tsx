import type { ComponentChildren, JSX } from 'preact';
import { classes } from '../classes.ts';
import { useHeld } from '../useHeld.ts';
import { useScene } from './scene.ts';
import './pane.css';

interface Props {
  /** Without one, its children take its place in the layout. */
  readonly class?: string;
  /** For the one of several boards that the wave plays on. */
  readonly hasWave?: boolean;
  readonly children: ComponentChildren;
}

/** A part of a `PuzzleFigure` that follows the wave. Until that lands it stays as it was, paled. */
export function Pane({ class: extra = 'bare-pane', hasWave, children }: Props): JSX.Element {
  const { original, isAwaited } = useScene().tweaks;
  const isWaiting = isAwaited && !hasWave;
  const before = useHeld({ original, children }, isWaiting);
  // A figure that opens on a wave has nothing older to show, and only keeps the room.
  const hasOlder = before?.original === original;
  return (
    <div
      class={classes('pane', extra, isWaiting && (hasOlder ? 'stale' : 'veiled'))}
      inert={isWaiting}
    >
      {hasOlder ? before.children : children}
    </div>
  );
}
