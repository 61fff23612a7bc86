import type { JSX } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { gradeOfRecording } from '../../../lib/explain/grade.ts';
import { openingFrame, recordedStory } from '../../../lib/narration/story/hand/hand-story.ts';
import { storyOf } from '../../../lib/narration/story/story.ts';
import { describeGrade } from '../../../lib/narration/words/techniques.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { focusOf, Viewport } from '../../kit/board/Viewport.tsx';
import type { Driven } from '../../kit/state/host.ts';
import { StoryFigure, type StoryState } from '../../kit/templates/StoryFigure.tsx';
import { puzzleAfter } from '../../kit/tweak/edits.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';

type Props = { readonly puzzle: Puzzle } & Omit<Driven<StoryState>, 'act'>;

/** The walkthrough of a reader's puzzle, which may take any time, and so comes from the worker. */
export function RecordedWalkthrough({ puzzle, state, update }: Props): JSX.Element {
  const edited = useMemo(() => puzzleAfter(puzzle, state.edits.at(-1)), [puzzle, state.edits]);
  const job = useJob('record', edited);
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
      puzzle={puzzle}
      tell={tell}
      state={state}
      update={update}
      board={{ pencil: true }}
      beat={1800}
      wrapBoard={(board, frame) => (
        <Viewport puzzle={puzzle} follow={focusOf(puzzle, frame)}>
          {board}
        </Viewport>
      )}
      top={<JobStatus job={job} working="Working out the steps…" done={words} />}
    />
  );
}
