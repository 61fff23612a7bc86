import type { JSX } from 'preact';
import type { Frame } from '../../../lib/narration/story/story.ts';
import { useHost } from '../state/host.ts';
import type { Tweaks } from '../tweak/useClueEditor.ts';
import { Reason } from './boundary.ts';
import '../tweak/notice.css';

/**
 * The reason behind any verdict but "exactly one", and what the reader can do next. A figure's own
 * puzzle, unchanged, gets none: the words round it say what it is.
 */
export function VerdictNotice({
  tweaks,
  told,
}: {
  readonly tweaks: Tweaks;
  /** How the wave ended, which the notice goes on from. */
  readonly told?: Frame['outcome'];
}): JSX.Element | null {
  const { verdict, judging, isEdited } = tweaks;
  const { isStaged } = useHost();
  // On a slide the badge is enough: two solutions would shrink the figure, and give the answer away.
  const isNews = isEdited || (tweaks.isReaders && (!isStaged || verdict?.kind === 'none'));
  const hasReason = isNews && !tweaks.isAwaited && verdict && verdict.kind !== 'one';
  if (judging.phase === 'failed') {
    return (
      <p class="notice problem">
        The solver could not be loaded, so there is no verdict. Check the network, or reload the
        page.
      </p>
    );
  }
  return hasReason ? <Reason tweaks={tweaks} verdict={verdict} told={told} /> : null;
}
