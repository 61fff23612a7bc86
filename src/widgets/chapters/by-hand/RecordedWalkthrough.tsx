import type { JSX } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { gradeOfRecording } from '../../../lib/explain/grade.ts';
import { openingFrame, recordedStory } from '../../../lib/narration/story/hand/hand-story.ts';
import { storyOf } from '../../../lib/narration/story/story.ts';
import { describeGrade } from '../../../lib/narration/words/techniques.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { StoryFigure } from '../../kit/puzzle/StoryFigure.tsx';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';
import type { Tweaks } from '../../kit/tweak/useClueEditor.ts';

/** The walkthrough of a reader's puzzle, which may take any time, and so comes from the worker. */
export function RecordedWalkthrough({ tweaks }: { readonly tweaks: Tweaks }): JSX.Element {
  const job = useJob('record', tweaks.isAwaited ? null : tweaks.puzzle);
  const recording = job.result;
  const grade = useMemo(() => recording && gradeOfRecording(recording), [recording]);
  const tell = useCallback(
    (shown: Puzzle) =>
      recording ? recordedStory(recording) : storyOf([() => openingFrame(shown)]),
    [recording],
  );
  const words = grade
    ? describeGrade(grade)
    : 'This puzzle has no grade, since reasoning does not finish it.';
  return (
    <StoryFigure
      tweaks={tweaks}
      tell={tell}
      board={{ pencil: true }}
      beat={1800}
      zooms
      top={<JobStatus job={job} working="Working out the steps…" done={words} />}
    />
  );
}
