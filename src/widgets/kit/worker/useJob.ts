import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { usePending } from '../pending.ts';
import { HostContext } from '../state/host.ts';
import { SolverClient } from './client.ts';
import { Job, type JobState } from './job.ts';
import type { InputOf, JobName, ResultOf } from './jobs.ts';

/**
 * Runs a job in a worker whenever `input` is a new object; null asks for nothing. A result that is
 * `known`, as from the build, is handed back with no worker.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name> | null,
  known?: ResultOf<Name> | null,
): JobState<ResultOf<Name>> {
  const isOnPaper = useContext(HostContext)?.handout !== undefined;
  const [, redraw] = useState({});
  const [client] = useState(() => new SolverClient(isOnPaper));
  const job = useMemo(() => new Job(name, client, () => redraw({})), [name, client]);
  const wanted = known ? null : input;
  useLayoutEffect(() => () => job.run(null), [job]);
  useLayoutEffect(() => job.run(wanted), [job, wanted]);
  useLayoutEffect(() => () => client.close(), [client]);
  const state = job.stateFor(input, known);
  usePending(state.phase === 'working', isOnPaper);
  return state;
}
