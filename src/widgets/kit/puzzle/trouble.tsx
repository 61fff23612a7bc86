import type { JSX } from 'preact';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { useHost } from '../state/host.ts';
import type { Tweaks } from '../tweak/useClueEditor.ts';
import { Reason, Remedy } from './boundary.ts';
import '../tweak/notice.css';

/**
 * A verdict that calls for more than its badge: any but "exactly one". A figure's own puzzle,
 * unchanged, has none, since the words round it say what it is.
 */
export function useTrouble({
  verdict,
  isEdited,
  isReaders,
  isAwaited,
}: Tweaks): Verdict | undefined {
  const { isStaged } = useHost();
  // On a slide the badge is enough: two solutions would shrink the figure, and give the answer away.
  const isNews = isEdited || (isReaders && (!isStaged || verdict?.kind === 'none'));
  return isNews && !isAwaited && verdict?.kind !== 'one' ? verdict : undefined;
}

interface Props {
  readonly tweaks: Tweaks;
  /** Whether the board rests on the wave, which has told what went wrong. */
  readonly isTold?: boolean;
}

/** What the reader can do about the trouble, if there is any. */
export function VerdictRemedy({ tweaks, isTold }: Props): JSX.Element | null {
  const verdict = useTrouble(tweaks);
  return verdict ? (
    <div class="remedy" aria-live="polite">
      <Remedy {...{ tweaks, verdict, isTold }} fallback={null} />
    </div>
  ) : null;
}

/** The reason for the trouble, if there is any. */
export function VerdictReason({ tweaks, isTold }: Props): JSX.Element | null {
  const verdict = useTrouble(tweaks);
  if (tweaks.judging.phase === 'failed') {
    return (
      <p class="notice problem">
        The solver could not be loaded, so there is no verdict. Check the network, or reload the
        page.
      </p>
    );
  }
  return verdict ? <Reason {...{ tweaks, verdict, isTold }} /> : null;
}
