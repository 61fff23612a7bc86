import { useMemo } from 'preact/hooks';
import { useHeld } from '../../kit/useHeld.ts';
import type { JobState } from '../../kit/worker/job.ts';
import type { InputOf, JobName, ResultOf } from '../../kit/worker/jobs.ts';
import { useJob } from '../../kit/worker/useJob.ts';
import type { ProblemInUse } from './useProblem.ts';

/** An algorithm's record. One of ours is worked out at once, and the reader's own, which may take any time, in the worker. */
export function useTrace<Name extends JobName>(
  { problem, shown, refusal }: ProblemInUse,
  name: Name,
  trace: (input: InputOf<Name>) => ResultOf<Name>,
  input: InputOf<Name> | null,
): JobState<ResultOf<Name>> {
  const known = useMemo(
    () => (problem === 'yours' || input === null ? null : trace(input)),
    [problem, trace, input],
  );
  const job = useJob(name, refusal ? null : input, known);
  // Until the worker answers, the picture stays as it was, and the keyboard keeps its place in it.
  const before = useHeld({ shown, result: job.result }, job.phase === 'working');
  return job.phase === 'working' && before?.shown === shown
    ? { ...job, result: before.result }
    : job;
}
