import { Fragment, type JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Story } from '../../../lib/narration/story/story.ts';
import { startingScene, type ProblemFrame } from '../../../lib/studies/any-problem/frame.ts';
import { useStepper, type Step, type Stepping } from '../../kit/figure/useStepper.tsx';
import { prefersNoMotion } from '../../kit/motion/preferences.ts';
import { useHost } from '../../kit/state/host.ts';
import type { Shown } from './state.ts';

/** A frame for a story that is not there: the problem as it was set. */
type OrStart<Frame> = ProblemFrame & Partial<Frame>;

/** Steps through a story, which may still be on its way from the worker. */
export function useStory<Frame extends ProblemFrame>(
  shown: Shown,
  story: Story<Frame> | undefined,
  pacing: Parameters<typeof useStepper>[1],
): Stepping<OrStart<Frame>> {
  const start = useMemo(
    () => ({
      lastStep: 0,
      frameAt: () =>
        ({ ...startingScene(shown.problem), title: '', sentence: [] }) as unknown as Frame,
    }),
    [shown],
  );
  return useStepper<Frame>(story ?? start, pacing);
}

const WAVE_TIME = 2800;
const LONGEST_BEAT = 700;

interface WavePlaying extends Stepping<ProblemFrame> {
  /** Call it with a change. It gives the step from which the change's wave plays. */
  readonly replay: () => Step;
}

/** Steps through the wave of a change, and plays it by itself, except before a class. */
export function useWaveStory(shown: Shown, story: Story<ProblemFrame> | undefined): WavePlaying {
  const { isStaged } = useHost();
  const [changes, setChanges] = useState(0);
  const beat = Math.min(LONGEST_BEAT, WAVE_TIME / (story?.lastStep || 1));
  const { stepper, ...stepping } = useStory(shown, story, {
    beat,
    autoplay: changes > 0 && !isStaged && story !== undefined,
  });
  function replay(): Step {
    setChanges(changes + 1);
    return prefersNoMotion() && !isStaged ? 'end' : 0;
  }
  const restarted: JSX.Element = <Fragment key={changes}>{stepper}</Fragment>;
  return { ...stepping, stepper: restarted, replay };
}
