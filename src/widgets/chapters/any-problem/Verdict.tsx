import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ConstraintProblem } from '../../../lib/csp/problem.ts';
import { USUAL_STRATEGY } from '../../../lib/csp/solve.ts';
import { verdictText } from '../../../lib/studies/any-problem/findings.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';
import { useJob } from '../../kit/worker/useJob.ts';

/** How many solutions a problem has, counted in the worker. */
export function Verdict({ problem }: { readonly problem: ConstraintProblem }): JSX.Element {
  const job = useJob(
    'findings',
    useMemo(() => ({ problem, strategy: USUAL_STRATEGY }), [problem]),
  );
  return (
    <JobStatus job={job} working="Counting…" done={job.result && `${verdictText(job.result)}.`} />
  );
}
