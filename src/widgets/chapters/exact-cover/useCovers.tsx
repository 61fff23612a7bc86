import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  legStory,
  NO_STORY,
  unsearchedFrame,
  type CoverFrame,
} from '../../../lib/narration/story/cover/cover-story.ts';
import type { Naming } from '../../../lib/narration/words/covers.ts';
import { QUICK_BUDGET, recordLeg } from '../../../lib/xcc/leg.ts';
import type { CoverProblem } from '../../../lib/xcc/problem.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { stepWithin, useStepper, type Step } from '../../kit/figure/useStepper.tsx';
import { useFields, useHost } from '../../kit/state/host.ts';
import { useHeld } from '../../kit/useHeld.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';

export interface CoversState {
  /** The number of the cover that the steps lead to, from the one before. */
  readonly cover: number;
  readonly step: Step;
}

export interface Searched {
  readonly problem: CoverProblem;
  readonly naming: Naming;
}

interface Covers {
  readonly frame: CoverFrame | null;
  readonly stepper: JSX.Element;
  readonly nextButton: JSX.Element;
  /** Says that the reader is waiting for the worker, with the way to stop it. */
  readonly waiting: JSX.Element | false;
}

/** A search that is stepped through a cover at a time. A cover that is far off is found in the worker. */
export function useCovers(searched: Searched | null): Covers {
  const { state, update } = useFields<CoversState>();
  const { cover } = state;
  // A new order sets a job going again after Stop.
  const [attempt, setAttempt] = useState(0);
  const order = useMemo(
    () => searched && { problem: searched.problem, cover, attempt },
    [searched, cover, attempt],
  );
  const quick = useMemo(
    () => order && recordLeg(order.problem, order.cover, QUICK_BUDGET),
    [order],
  );
  const job = useJob('leg', order, quick?.ending === 'out of budget' ? null : quick);
  const leg = job.result ?? quick;
  const story = useMemo(
    () => (searched && leg ? legStory(searched.problem, searched.naming, leg) : NO_STORY),
    [searched, leg],
  );
  const { lastStep } = story;
  const number = leg?.number ?? cover;
  const isAtEnd = stepWithin(state.step, lastStep) === lastStep;
  const isLacking = leg !== null && !job.result && (isAtEnd || number < cover);
  const isAwaited = isLacking && job.phase === 'working';
  const isAtCover = isAtEnd && Array.isArray(leg?.ending);

  const onward = isAtCover ? () => update({ cover: number + 1, step: 1 }) : undefined;
  const isAtStart = stepWithin(state.step, lastStep) === 0;
  const backward =
    isAtStart && number > 1 ? () => update({ cover: number - 1, step: 'end' }) : undefined;
  const { frame, stepper } = useStepper<CoverFrame | null>(story, {
    beat: 2000,
    onBefore: backward,
    onBeyond: onward,
    onStep: (next) => update({ cover: number, step: next }),
  });
  useHost().steps.click = (isForward) => {
    const cross = isForward ? onward : backward;
    cross?.();
    return cross !== undefined || (isForward && isAwaited);
  };

  function nextCover(): void {
    if (isLacking && !isAwaited) setAttempt(attempt + 1);
    else update({ cover: isAwaited || isAtEnd ? cover + 1 : cover, step: 'end' });
  }

  // The last picture stays until the new one is found, and after a Stop that came before its leg.
  const held = useHeld({ searched, frame, stepper }, isAwaited || (isLacking && number < cover));
  const before = held?.searched === searched ? held : undefined;
  return {
    frame: before?.frame ?? (searched && unsearchedFrame(searched.problem, cover)),
    stepper: before?.stepper ?? stepper,
    nextButton: (
      <Button
        secondClick="counts"
        disabled={isAtEnd && !isAtCover && !isLacking}
        onPress={nextCover}
      >
        Next cover
      </Button>
    ),
    waiting: isLacking && <JobStatus job={job} working="Searching…" />,
  };
}
