import type { JSX } from 'preact';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { Button } from '../controls/Button.tsx';
import { MendButton } from './MendButton.tsx';
import type { Tweaks } from './useClueEditor.ts';

export interface VerdictProps {
  readonly tweaks: Tweaks;
  readonly verdict: Verdict;
  /** Whether the board rests on the wave, whose picture and sentence have told what went wrong. */
  readonly isTold?: boolean;
}

/** The one thing to do about a verdict, and the way to ask for more. */
export function Remedy({ tweaks, verdict, isTold }: VerdictProps): JSX.Element | null {
  const { mends, offers, isEdited, isExpanded, expand, undo } = tweaks;
  const more = (name: string): JSX.Element => (
    <Button class="quiet" expanded={isExpanded} onPress={() => expand(!isExpanded)}>
      {name}
    </Button>
  );
  if (verdict.kind === 'several') return isTold ? more('Compare two solutions') : null;
  if (verdict.kind !== 'none' || mends.phase === 'idle') return null;
  if (mends.phase === 'working') return <span class="hint seeking">Looking for a mend…</span>;
  if (offers.length === 0)
    return undo ? (
      <Button class="primary" onPress={undo}>
        Undo my change
      </Button>
    ) : null;
  const hasOthers = (mends.result?.found.length ?? 0) > 1;
  return (
    <>
      <MendButton tweaks={tweaks} offer={offers[0]} isFirst />
      {hasOthers ? more('Other mends') : isEdited && more('Explain')}
    </>
  );
}
