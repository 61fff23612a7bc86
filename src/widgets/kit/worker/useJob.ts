import { useContext, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { pending, pendingOnPaper, usePending } from '../pending.ts';
import { HostContext } from '../state/host.ts';
import { useRetries } from '../lazy.tsx';
import { SolverClient } from './client.ts';
import type { InputOf, JobName, ResultOf } from './jobs.ts';

export interface JobState<Result> {
  readonly phase: 'idle' | 'working' | 'done' | 'stopped' | 'failed';
  readonly result?: Result;
  /** The latest report of a job that has not ended. */
  readonly progress?: Result;
  /** The last result for any input. Only a result that carries its own input may be shown from here. */
  readonly latest?: Result;
  readonly stop: () => void;
  readonly client: SolverClient;
}

type Outcome<Result> = Pick<JobState<Result>, 'phase' | 'result' | 'progress'> & {
  readonly input: unknown;
  readonly isUnloaded?: boolean;
};

/**
 * Runs a job in a worker whenever `input` is a new object; null asks for nothing. An outcome is
 * handed out only with the very input it came from, so a stale one is never shown. A job that runs
 * only once another has ended can take that one's `client`, and so needs no worker of its own.
 */
export function useJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name> | null,
  shared?: SolverClient,
): JobState<ResultOf<Name>> {
  const client = useMemo(() => shared ?? new SolverClient(), [shared]);
  const isOnPaper = useContext(HostContext)?.handout !== undefined;
  const [outcome, setOutcome] = useState<Outcome<ResultOf<Name>>>();

  const latest = useRef<ResultOf<Name>>();
  latest.current = outcome?.result ?? latest.current;

  const current = outcome?.input === input ? outcome : undefined;
  const retries = useRetries(current?.isUnloaded ?? false);

  useEffect(() => () => client.close(), [client]);
  useLayoutEffect(() => {
    if (input === null) return undefined;
    client.run({
      name,
      input,
      onProgress: (progress) =>
        setOutcome({ input, phase: 'working', progress: progress as ResultOf<Name> }),
      onResult(result) {
        // A handout may hold a hundred figures, and none will ask again.
        if (isOnPaper) client.close();
        setOutcome({ input, phase: 'done', result: result as ResultOf<Name> });
      },
      onFailure: (hasStarted) => setOutcome({ input, phase: 'failed', isUnloaded: !hasStarted }),
    });
    return () => client.cancel();
  }, [client, name, input, isOnPaper, retries]);

  const phase = current?.phase ?? (input === null ? 'idle' : 'working');
  usePending(phase === 'working', isOnPaper ? pendingOnPaper : pending);
  return {
    phase,
    result: current?.result,
    progress: current?.progress,
    latest: latest.current,
    client,
    stop() {
      client.cancel();
      setOutcome({ input, phase: 'stopped', progress: current?.progress });
    },
  };
}
