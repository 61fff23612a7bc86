import type { JSX } from 'preact';
import type { Frame } from '../../../lib/narration/story/story.ts';
import { useHost } from '../state/host.ts';
import { NOT_LOADED } from '../lazy.tsx';
import { useEditing } from './useEditing.ts';
import type { Tweaks } from './useClueEditor.ts';
import './notice.css';

/**
 * The reason behind any verdict but "exactly one", and what the reader can do next. A figure's own
 * puzzle, unchanged, gets none: the words round it say what it is.
 */
export function VerdictNotice({
  tweaks,
  isAwaiting,
  told,
}: {
  readonly tweaks: Tweaks;
  /** Holds the notice back until a wave has ended. */
  readonly isAwaiting?: boolean;
  /** How the wave ended, which the notice goes on from. */
  readonly told?: Frame['outcome'];
}): JSX.Element | null {
  const { verdict, judging, isEdited, selected } = tweaks;
  const { isStaged } = useHost();
  // On a slide the badge is enough: two solutions would shrink the figure, and give the answer away.
  const isNews = isEdited || (tweaks.isReaders && (!isStaged || verdict?.kind === 'none'));
  const hasReason = isNews && verdict && verdict.kind !== 'one';
  const editing = useEditing(isEdited || selected !== null || !!hasReason);
  if (judging.phase === 'failed') {
    return (
      <p class="notice problem">
        The solver could not be loaded, so there is no verdict. Check the network, or reload the
        page.
      </p>
    );
  }
  if (editing === 'failed') return <p class="notice problem">{NOT_LOADED}</p>;
  if (!hasReason || !editing || isAwaiting) return null;
  return <editing.Reason tweaks={tweaks} verdict={verdict} told={told} />;
}
