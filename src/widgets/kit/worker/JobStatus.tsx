import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import type { JobState } from './job.ts';

interface Props {
  readonly job: JobState<unknown>;
  readonly working: string;
  readonly done?: string;
}

/** Says that a job is running, with the way to stop it, or how it ended. */
export function JobStatus({ job, working, done = '' }: Props): JSX.Element {
  const words = {
    idle: '',
    done,
    working,
    stopped: 'Stopped.',
    failed: 'The solver could not be loaded. Check the network, or reload the page.',
  };
  return (
    <span class="button-row">
      {job.phase === 'working' && <Button onPress={job.stop}>Stop</Button>}
      <span class={job.phase === 'failed' ? 'problem' : 'hint'} role="status">
        {words[job.phase]}
      </span>
    </span>
  );
}
