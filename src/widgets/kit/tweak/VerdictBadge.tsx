import type { JSX } from 'preact';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { VERDICT_TITLES } from '../../../lib/narration/words/verdict-titles.ts';
import type { JobState } from '../worker/useJob.ts';
import './verdict.css';

interface Props {
  readonly verdict: Verdict | undefined;
  readonly judging?: JobState<unknown>;
  readonly hidesVerdict?: boolean;
  readonly about?: string;
}

export function VerdictBadge({ verdict, judging, hidesVerdict, about }: Props): JSX.Element {
  const kind = verdict?.kind ?? (judging?.phase === 'working' ? 'working' : 'unfinished');
  const title = kind === 'working' ? 'Checking…' : VERDICT_TITLES[kind];
  return (
    <span class="verdict-line">
      {about && <span class="verdict-about">{about}:</span>}
      <span class={`verdict verdict-${hidesVerdict ? 'secret' : kind}`} role="status">
        {hidesVerdict ? 'How many solutions?' : title}
      </span>
      {kind === 'working' && !hidesVerdict && (
        <button type="button" class="button quiet" onClick={judging?.stop}>
          Stop
        </button>
      )}
    </span>
  );
}
