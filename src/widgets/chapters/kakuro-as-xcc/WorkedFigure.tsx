import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frame } from '../../../lib/narration/story/story.ts';
import type { BoardView } from '../../kit/board/Board.tsx';
import { useStepper } from '../../kit/figure/useStepper.tsx';
import { PuzzleFigure } from '../../kit/puzzle/PuzzleFigure.tsx';
import { Saying } from '../../kit/text/Narration.tsx';
import type { Tweaks } from '../../kit/tweak/useClueEditor.ts';
import type { JobState } from '../../kit/worker/job.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';

interface Props<Shown> {
  readonly tweaks: Tweaks;
  readonly job: JobState<readonly Shown[]>;
  readonly beat: number;
  readonly viewOf: (frame: Shown) => BoardView;
  readonly picture: (frame: Shown | undefined) => ComponentChildren;
}

/** Steps through frames that the build worked out or, for other clues, that the worker does. */
export function WorkedFigure<Shown extends Pick<Frame, 'title' | 'sentence'>>({
  tweaks,
  job,
  beat,
  viewOf,
  picture,
}: Props<Shown>): JSX.Element {
  const frames = job.result;
  const story = useMemo(
    () => ({ lastStep: (frames?.length ?? 1) - 1, frameAt: (step: number) => frames?.[step] }),
    [frames],
  );
  const { frame, stepper } = useStepper(story, { beat });
  return (
    <PuzzleFigure
      tweaks={tweaks}
      view={frame && viewOf(frame)}
      picture={picture(frame)}
      bar={{ about: 'The puzzle itself' }}
      stepper={stepper}
      words={frame ? <Saying {...frame} /> : <JobStatus job={job} working="Running Algorithm C…" />}
    />
  );
}
