import type { JSX } from 'preact';
import { WithSource, type WithSourceProps } from '../source/WithSource.tsx';
import { useScene } from './scene.ts';

/** `WithSource`, in a `PuzzleFigure`. The wave is no step of this code, so it lights no line, and Why? needs the room. */
export function PuzzleSource<Mark extends string>(props: WithSourceProps<Mark>): JSX.Element {
  const { tweaks, wave, isComing, asking } = useScene();
  const isWaving = wave !== undefined || isComing || tweaks.isAwaited;
  return (
    <WithSource {...props} lit={isWaving ? undefined : props.lit} isAway={asking !== undefined} />
  );
}
