import type { JSX } from 'preact';
import { describeNoMend } from '../../../lib/narration/words/no-mend.ts';
import { describeVerdict } from '../../../lib/narration/words/verdicts.ts';
import { Words } from '../text/Words.tsx';
import { MendButton } from './MendButton.tsx';
import type { VerdictProps } from './Remedy.tsx';
import { TwoSolutions } from './TwoSolutions.tsx';

/** More on a verdict. It waits to be asked for, unless nothing else on show accounts for that verdict. */
export function Reason({ tweaks, verdict, isTold }: VerdictProps): JSX.Element | null {
  const { puzzle, mends, offers, isEdited, isExpanded } = tweaks;
  const hasSought = mends.phase !== 'idle' && mends.phase !== 'working';
  const isStuck = verdict.kind === 'none' && hasSought && offers.length === 0;
  const isOwed = !isEdited || verdict.kind !== 'none' || isStuck;
  const hasReason = isExpanded || verdict.kind === 'unfinished' || (isOwed && !isTold);
  if (!hasReason && !isStuck) return null;
  return (
    <div class={`notice notice-${verdict.kind}`}>
      <div aria-live="polite">
        {hasReason && (
          <p class="notice-reason">
            <Words sentence={describeVerdict(puzzle, verdict)} showWhere />
          </p>
        )}
        {isStuck && <p class="hint">{describeNoMend(mends.result, verdict.obstacle)}</p>}
      </div>
      {offers.length > 1 && (
        <div class="button-row">
          {offers.slice(1).map((offer) => (
            <MendButton key={offer.group} tweaks={tweaks} offer={offer} />
          ))}
        </div>
      )}
      {verdict.kind === 'several' && <TwoSolutions puzzle={puzzle} solutions={verdict.solutions} />}
    </div>
  );
}
