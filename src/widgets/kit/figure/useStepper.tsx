import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Story } from '../../../lib/narration/story/story.ts';
import { moves, type Move } from '../motion/move.ts';
import { speed } from '../motion/preferences.ts';
import { useFields, useHost } from '../state/host.ts';
import { Stepper, type Pacing } from './Stepper.tsx';

/** 'end' stays on the last step, however many steps an edit leaves. */
export type Step = number | 'end';

export function stepWithin(step: Step, lastStep: number): number {
  return step === 'end' ? lastStep : Math.min(step, lastStep);
}

interface Options extends Pacing {
  /** For a step that is not the `step` field of the figure's state. */
  readonly step?: Step;
  readonly onStep?: (step: number) => void;
  /** Stories with the same one share their steps so far, so a step from one to the other is animated. */
  readonly continues?: object;
}

export interface Stepping<Frame> {
  readonly step: number;
  readonly frame: Frame;
  readonly stepper: JSX.Element;
}

const LONGEST_MOVE = 1100;

/** How a story came to the step that it is at, and the way to take another. */
export function useMoves(
  story: object | undefined,
  step: number,
  onStep: (step: number) => void,
): [Move, (step: number, time?: number) => void] {
  const left = useRef({ story, step, time: LONGEST_MOVE });
  const move = useMemo((): Move => {
    const before = left.current;
    left.current = { story, step, time: LONGEST_MOVE };
    const stride = before.story === story && before.time > 0 ? step - before.step : 0;
    return { way: stride === 1 || stride === -1 ? stride : 0, duration: before.time / speed.value };
  }, [story, step]);
  function take(next: number, time: number = LONGEST_MOVE): void {
    if (next !== step) left.current.time = Math.min(time, LONGEST_MOVE);
    onStep(next);
  }
  return [move, take];
}

/** The frame of a story that the reader is at, and the controls that move it. */
export function useStepper<Frame>(story: Story<Frame>, options: Options = {}): Stepping<Frame> {
  const { state, update } = useFields<{ step: Step }>();
  const {
    step: chosen = state.step,
    onStep = (next) => update({ step: next }),
    continues = story,
    ...pacing
  } = options;
  const { lastStep } = story;
  const step = stepWithin(chosen, lastStep);
  const [move, take] = useMoves(continues, step, onStep);

  const { steps } = useHost();
  steps.last = lastStep;
  moves.set(steps, move);
  return {
    step,
    frame: useMemo(() => story.frameAt(step), [story, step]),
    stepper: <Stepper step={step} lastStep={lastStep} onStep={take} {...pacing} />,
  };
}
