import type { ComponentChildren, JSX } from 'preact';
import type { WaveFrame } from '../../../lib/narration/story/propagation/wave-story.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import type { LivePuzzle } from '../model/puzzle-model.ts';
import { Narration } from '../text/Narration.tsx';
import { Words } from '../text/Words.tsx';
import './wave.css';

interface Props {
  readonly live: LivePuzzle;
  readonly frame: WaveFrame;
  /** The wave's stepper, in a figure that has no place for one. */
  readonly stepper?: ComponentChildren;
  /** Whether other words stand above these. */
  readonly isAppended?: boolean;
  readonly hidesDigits?: boolean;
}

/** What the wave is doing or has done, and the ways to see it again. */
export function WaveWords({ live, frame, stepper, isAppended, hidesDigits }: Props): JSX.Element {
  const { puzzle, phase, send } = live;
  const [isHeld, isStepping] = [phase.kind === 'held', phase.kind === 'stepping'];
  return (
    <div class={classes('wave-words', isAppended && 'appended')}>
      {isStepping && stepper && <div class="wave-stepper">{stepper}</div>}
      <div class="wave-saying">
        <Narration puzzle={puzzle} frame={frame} />
        {frame.detail && !hidesDigits && (
          <p class="wave-detail">
            <Words sentence={frame.detail} />
          </p>
        )}
      </div>
      <div class="button-row">
        <Button
          class={isHeld ? 'primary' : 'wave-again'}
          disabled={phase.kind === 'playing'}
          onPress={() => send(isHeld ? 'forward' : 'replay')}
        >
          {isHeld ? 'Let it in' : 'Watch again'}
        </Button>
        {!hidesDigits && (
          <Button onPress={() => send(isStepping ? 'ended' : 'pause')}>
            {isStepping ? 'Skip to the end' : 'Step through it'}
          </Button>
        )}
      </div>
    </div>
  );
}
