import type { ComponentChildren, JSX } from 'preact';
import { useHeld } from '../useHeld.ts';
import { WaveWords, WhyWords } from './boundary.ts';
import { useScene } from './scene.ts';

interface Props {
  /** The figure's own words. */
  readonly children?: ComponentChildren;
}

/** The words of a `PuzzleFigure`: the answer to Why?, or else the wave's, or else the figure's own. */
export function PuzzleWords({ children }: Props): JSX.Element {
  const { tweaks, wave, isComing, asking } = useScene();
  const now = wave ? <WaveWords live={tweaks} frame={wave.frame} isBare /> : children;
  const words = useHeld(now, isComing);
  return asking ? <WhyWords {...asking} /> : <>{words}</>;
}
