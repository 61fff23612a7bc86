import type { JSX } from 'preact';
import { tally } from '../../../lib/digits/clue.ts';
import { DIGITS, only } from '../../../lib/digits/digit-set.ts';
import { CONVENTIONS, type Convention } from '../../../lib/studies/sum-table/table-counts.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Stats } from '../../kit/text/Stats.tsx';
import { Tiles } from '../../kit/text/Tiles.tsx';
import './table-counts.css';

/** How the totals depend on which one-cell runs are let in. */
export default function TableCounts({
  state: { convention },
  update,
}: ViewProps<object, { readonly convention: Convention }>): JSX.Element {
  const admitted = CONVENTIONS[convention];
  const { clues, magic, sets } = tally(admitted);
  return (
    <Figure
      class="counts narrow"
      top={
        <Choice
          label="Count"
          options={(Object.keys(CONVENTIONS) as Convention[]).map((each) => [each, each])}
          value={convention}
          onChange={(next) => update({ convention: next })}
        />
      }
      picture={
        <div aria-live="polite" aria-atomic="true">
          <Stats values={{ clues, 'with one set': magic, 'sets in all': sets }} />
          <p class="eyebrow">One-cell sets, and their numbers</p>
          <div class="singles">
            {DIGITS.map((digit) => (
              <span key={digit}>
                <Tiles
                  digits={only(digit)}
                  marked={only(digit)}
                  ruledOut={!admitted.includes(only(digit))}
                />
                {only(digit)}
              </span>
            ))}
          </div>
        </div>
      }
    />
  );
}
