import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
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
  const { tweaks, wave, isComing, asking, stepper, waveStepper } = useScene();
  const now = wave ? (
    <WaveWords
      live={tweaks}
      frame={wave.frame}
      stepper={!stepper && waveStepper}
      isAppended={isAppended}
    />
  ) : (
    <>
      {children}
      {tweaks.phase.kind === 'result' && (
        <Button class="quiet wave-recall screen-only" onPress={() => tweaks.send('replay')}>
          Show the wave again
        </Button>
      )}
    </>
  );
  const words = useHeld(now, isComing);
  return asking ? <WhyWords {...asking} /> : <>{words}</>;
}
