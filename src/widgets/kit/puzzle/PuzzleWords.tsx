import type { ComponentChildren, JSX } from 'preact';
import { useHeld } from '../useHeld.ts';
import { WaveWords, WhyWords } from './boundary.ts';
import { useScene } from './scene.ts';

interface Props {
  /** The figure's own words. */
  readonly children?: ComponentChildren;
  /** Whether the figure has other words above these, which stay. */
  readonly isAppended?: boolean;
}

/** The words of a `PuzzleFigure`: the answer to Why?, or else the wave's, or else the figure's own. */
export function PuzzleWords({ children, isAppended }: Props): JSX.Element {
  const { tweaks, wave, isComing, asking } = useScene();
  const now = wave ? (
    <WaveWords live={tweaks} frame={wave.frame} isAppended={isAppended} isBare />
  ) : (
    children
  );
  const words = useHeld(now, isComing);
  return asking ? <WhyWords {...asking} /> : <>{words}</>;
}
