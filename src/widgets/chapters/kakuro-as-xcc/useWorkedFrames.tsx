import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame } from '../../../lib/narration/story/story.ts';
import type { Slots } from '../../kit/figure/Figure.tsx';
import { useStepper } from '../../kit/figure/useStepper.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import { TweakBar } from '../../kit/tweak/TweakBar.tsx';
import type { Tweaks } from '../../kit/tweak/useClueEditor.ts';
import { VerdictNotice } from '../../kit/tweak/VerdictNotice.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import type { JobState } from '../../kit/worker/useJob.ts';

/** Steps through frames that the build worked out or, for other clues, that the worker does. */
export function useWorkedFrames<Shown extends Pick<Frame, 'title' | 'sentence' | 'outcome'>>(
  tweaks: Tweaks,
  known: readonly Shown[] | null,
  job: JobState<Shown[]>,
  beat: number,
): { frame?: Shown; slots: Omit<Slots, 'picture'> } {
  const frames = known ?? job.result;
  // The stepper keeps its place while the worker is busy.
  const lastStep = ((frames ?? job.latest)?.length ?? 1) - 1;
  const story = useMemo(
    () => ({ lastStep, frameAt: (step: number) => frames?.[step] }),
    [frames, lastStep],
  );
  const { frame, stepper } = useStepper(story, { beat });
  const side: JSX.Element = frame ? (
    <Saying {...frame} />
  ) : (
    <JobStatus job={job} working="Running Algorithm C…" />
  );
  return {
    frame,
    slots: {
      layout: 'stacked',
      status: <TweakBar tweaks={tweaks} about="The puzzle itself" />,
      controls: stepper,
      side,
      notice: <VerdictNotice tweaks={tweaks} />,
    },
  };
}
