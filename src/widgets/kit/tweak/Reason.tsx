import type { JSX } from 'preact';
import type { Status } from '../../../lib/propagate/propagate.ts';
import type { Verdict } from '../../../lib/search/verdict.ts';
import { describeWhyItBroke } from '../../../lib/narration/words/after-wave.ts';
import { VERDICT_TITLES } from '../../../lib/narration/words/verdict-titles.ts';
import { describeVerdict } from '../../../lib/narration/words/verdicts.ts';
import { Words } from '../text/Words.tsx';
import { MendOffers } from './MendOffers.tsx';
import { TwoSolutions } from './TwoSolutions.tsx';
import type { Tweaks } from './useTweaks.ts';

export function Reason({
  tweaks,
  verdict,
  told,
}: {
  readonly tweaks: Tweaks;
  readonly verdict: Verdict;
  /** How the wave beside it ended, if there is one. */
  readonly told?: Status;
}): JSX.Element {
  const { puzzle } = tweaks;
  const isSequel = verdict.kind === 'none' && told === 'contradiction';
  const reason = isSequel
    ? describeWhyItBroke(puzzle, verdict.obstacle)
    : describeVerdict(puzzle, verdict);
  return (
    <div class={`notice notice-${verdict.kind}`}>
      <div aria-live="polite">
        {reason && (
          <p class="notice-reason">
            {!isSequel && <b>{VERDICT_TITLES[verdict.kind]}. </b>}
            <Words sentence={reason} showWhere />
          </p>
        )}
        {verdict.kind === 'none' && <MendOffers tweaks={tweaks} obstacle={verdict.obstacle} />}
      </div>
      {verdict.kind === 'several' && <TwoSolutions puzzle={puzzle} solutions={verdict.solutions} />}
    </div>
  );
}
