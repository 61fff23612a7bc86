import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import { prefersNoMotion, recallSpeed, speed, takeNextSpeed } from '../motion/preferences.ts';
import { useFields } from '../state/host.ts';
import { useStore } from '../useStore.ts';
import '../controls/stepper.css';

export interface Pacing {
  /** Milliseconds that Play rests on each step. */
  readonly beat?: number;
  /** Plays once on arrival, unless the reader prefers no motion. */
  readonly autoplay?: boolean;
  /** The number shown for the first step, where the figure counts the same things from 1. */
  readonly countsFrom?: number;
  /** For steps that are one part of more: what Back does at the first, and Next at the last. */
  readonly onBefore?: () => void;
  readonly onBeyond?: () => void;
}

interface Props extends Pacing {
  readonly step: number;
  readonly lastStep: number;
  /** Whether something else is moving it on. Pause then stops that where it is. */
  readonly isRunning?: boolean;
  /** False while its steps are still being worked out. */
  readonly isCounted?: boolean;
  /** `time` is the most that the step's motion may take at the usual speed: 0 for a jump. */
  readonly onStep: (step: number, time?: number) => void;
}

const LONGEST_PLAY = 45_000;
const SHORTEST_BEAT = 200;

export function Stepper({
  step,
  lastStep,
  isRunning = false,
  isCounted = true,
  onStep,
  beat = 1600,
  autoplay = false,
  countsFrom = 0,
  onBefore,
  onBeyond,
}: Props): JSX.Element {
  const [wantsPlay, setWantsPlay] = useState(false);
  const isPlaying = wantsPlay && step < lastStep;

  useLayoutEffect(() => {
    if (autoplay && !prefersNoMotion()) setWantsPlay(true);
  }, [autoplay]);

  // The next step would take away the answer to "Why?".
  const isAsked = Boolean(useFields<{ why?: unknown }>().state.why);
  useEffect(() => {
    if (isAsked) setWantsPlay(false);
  }, [isAsked]);

  useEffect(recallSpeed, []);
  const times = useStore(speed);
  // A long story hurries, so that it ends while the reader is still watching.
  const rest = Math.min(beat, Math.max(SHORTEST_BEAT, LONGEST_PLAY / lastStep));

  const latest = useRef(onStep);
  latest.current = onStep;
  // The timer must stop with the press, and not a frame later, or it could undo that press.
  useLayoutEffect(() => {
    if (!wantsPlay) return undefined;
    const timer = isPlaying
      ? setTimeout(() => latest.current(step + 1, rest), rest / times)
      : setTimeout(() => setWantsPlay(false));
    return () => clearTimeout(timer);
  }, [wantsPlay, isPlaying, step, rest, times]);

  function goTo(target: number, time?: number): void {
    setWantsPlay(false);
    onStep(target, time);
  }

  function togglePlay(): void {
    if (isRunning) return goTo(step, 0);
    if (!isPlaying) onStep(step === lastStep ? 0 : step + 1, step === lastStep ? 0 : rest);
    setWantsPlay(!isPlaying);
  }

  const [shown, last] = [Math.min(step + countsFrom, lastStep), lastStep].map((n) => numeral(n));
  const isMoving = isPlaying || isRunning;
  return (
    <div class="stepper" role="group" aria-label="Steps">
      <Button
        class="icon"
        label="Back"
        disabled={step === 0 && !onBefore}
        onPress={() => (step === 0 ? onBefore?.() : goTo(step - 1))}
      >
        <Icon name="back" />
      </Button>
      <Button
        class="icon"
        label={isMoving ? 'Pause' : 'Play'}
        disabled={lastStep === 0}
        onPress={togglePlay}
      >
        <Icon name={isMoving ? 'pause' : 'play'} />
      </Button>
      <input
        class="scrubber"
        type="range"
        aria-label="Step"
        aria-valuetext={`${shown} of ${last}`}
        min={0}
        max={lastStep}
        value={step}
        style={{ '--done': step / (lastStep || 1) }}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber, 0)}
      />
      <span class="stepper-count" style={{ '--figures': last.length }}>
        {isMoving ? (
          <Button
            secondClick="counts"
            class="quiet stepper-speed"
            label={`Speed: ${times}×`}
            onPress={takeNextSpeed}
          >
            {times}×
          </Button>
        ) : (
          isCounted && <span aria-hidden="true">{`${shown}/${last}`}</span>
        )}
      </span>
      <Button
        label="Next"
        class="primary"
        disabled={step === lastStep && !onBeyond}
        onPress={() => (step === lastStep ? onBeyond?.() : goTo(step + 1))}
      >
        Next ›
      </Button>
    </div>
  );
}
