import type { JSX } from 'preact';
import { StepButton, WatchButton } from '../wave/WaveButtons.tsx';
import { useScene } from './scene.ts';
import { VerdictRemedy } from './trouble.tsx';

interface Props {
  /** Whether the figure has no controls of its own to go on with. */
  readonly isAlone: boolean;
  /** Whether there is a verdict to do something about. */
  readonly hasRemedy: boolean;
}

/** The one next thing to do after an edit: set the wave going, mend what it broke, or see it again. */
export function NextLine({ isAlone, hasRemedy }: Props): JSX.Element {
  const { tweaks, wave } = useScene();
  const { kind } = tweaks.phase;
  return (
    <div class="next-line">
      {hasRemedy && <VerdictRemedy tweaks={tweaks} isTold={wave !== undefined} />}
      {(kind === 'held' || (kind === 'result' && isAlone && !hasRemedy)) && (
        <WatchButton live={tweaks} />
      )}
      {kind === 'stepping' && <StepButton live={tweaks} />}
    </div>
  );
}
