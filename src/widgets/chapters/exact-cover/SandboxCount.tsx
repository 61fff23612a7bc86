import type { JSX } from 'preact';
import { counted, numeral } from '../../../lib/narration/words/numbers.ts';
import type { CoverCount } from '../../../lib/xcc/count.ts';
import type { JobState } from '../../kit/worker/job.ts';
import { JobStatus } from '../../kit/worker/JobStatus.tsx';

function describe({ covers, finished }: CoverCount): string {
  if (covers === 0) return finished ? 'No cover' : 'No cover found so far';
  return `${finished ? '' : 'At least '}${numeral(covers)} ${covers === 1 ? 'cover' : 'covers'} in all`;
}

export function SandboxCount({ job }: { readonly job: JobState<CoverCount> }): JSX.Element {
  const count = job.result ?? job.progress;
  return (
    <>
      <p class="cover-count" aria-live="polite" aria-busy={job.phase === 'working'}>
        {count && (
          <>
            <b>{describe(count)}</b>, after {counted(count.nodes, 'try', 'tries')}.
          </>
        )}
      </p>
      <JobStatus
        job={job}
        working="Counting…"
        done={count?.finished ? '' : 'That is the whole budget, so the count is not finished.'}
      />
    </>
  );
}
