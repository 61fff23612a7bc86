import type { ComponentChildren, JSX } from 'preact';
import type { WaveFrame } from '../../../lib/narration/story/propagation/wave-story.ts';
import { classes } from '../classes.ts';
import type { LivePuzzle } from '../model/puzzle-model.ts';
import { Saying } from '../text/Narration.tsx';
import { StepButton, WatchButton } from './WaveButtons.tsx';
import './wave.css';

interface Props {
  readonly live: LivePuzzle;
  readonly frame: WaveFrame;
  /** The wave's stepper, in a figure that has no place for one. */
  readonly stepper?: ComponentChildren;
  /** Whether other words stand above these. */
  readonly isAppended?: boolean;
  readonly hidesDigits?: boolean;
  /** For a figure that has a place of its own for the wave's buttons. */
  readonly isBare?: boolean;
}

/** What the wave is doing or has done, and the ways to see it again. */
export function WaveWords(props: Props): JSX.Element {
  const { live, frame, stepper, isAppended, hidesDigits, isBare } = props;
  const sentence = (hidesDigits && frame.withoutDigits) || frame.sentence;
  return (
    <div class={classes('wave-words', isAppended && 'appended')}>
      {live.phase.kind === 'stepping' && stepper && <div class="wave-stepper">{stepper}</div>}
      <Saying
        title={frame.title}
        sentence={sentence}
        showWhere={frame.outcome === 'contradiction'}
      />
      {!isBare && (
        <div class="button-row">
          <WatchButton live={live} />
          {!hidesDigits && <StepButton live={live} />}
        </div>
      )}
    </div>
  );
}
