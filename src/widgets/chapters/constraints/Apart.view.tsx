import type { JSX } from 'preact';
import type { Clue } from '../../../lib/digits/clue.ts';
import { DIGITS, total } from '../../../lib/digits/digit-set.ts';
import { describeSupports } from '../../../lib/narration/words/apart.ts';
import { supportsOf, type Supports } from '../../../lib/studies/constraints/apart.ts';
import { classes } from '../../kit/classes.ts';
import { ClueDials } from '../../kit/controls/ClueDials.tsx';
import { Fold } from '../../kit/controls/Fold.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import '../../kit/text/tiles.css';
import './apart.css';

const READINGS: readonly (readonly [keyof Supports, string])[] = [
  ['sum', 'The sum alone'],
  ['different', 'All-different alone'],
  ['both', 'Both at once'],
];

function Filling({
  digits,
  sum,
}: {
  readonly digits: readonly number[] | null;
  readonly sum: number;
}): JSX.Element {
  if (!digits) return <p class="filling giveaway flaw">No support</p>;
  const repeats = new Set(digits).size < digits.length;
  return (
    <p class="filling giveaway">
      <span class="tiles">
        {digits.map((digit, cell) => (
          <span key={cell} class={classes('tile', cell === 0 && 'marked')}>
            {digit}
          </span>
        ))}
      </span>
      <span class={classes(total(digits) !== sum && 'flaw')}>= {total(digits)}</span>
      {repeats && <span class="flaw">repeats</span>}
    </p>
  );
}

/** What each half of a run's rule lets its first cell keep, and what the whole rule does. */
export default function Apart({
  state: { clue, digit },
  update,
}: ViewProps<object, { readonly clue: Clue; readonly digit: number }>): JSX.Element {
  const supports = DIGITS.map((each) => supportsOf(clue, each));
  const chosen = supports[digit - 1];
  return (
    <Figure
      top={
        <Fold label={`A sum of ${clue.sum} in ${clue.length} cells`}>
          <ClueDials clue={clue} onChange={(next) => update({ clue: next })} />
        </Fold>
      }
      picture={
        <div class="readings">
          {READINGS.map(([reading, name]) => {
            const kept = DIGITS.filter((each) => supports[each - 1][reading]);
            return (
              <div key={reading} class="reading">
                <p class="eyebrow">{name}</p>
                <span
                  class="tiles track"
                  role="img"
                  aria-label={`Keeps ${kept.join(', ') || 'nothing'}`}
                >
                  {DIGITS.map((each) => (
                    <span
                      key={each}
                      data-digit={each}
                      class={classes(
                        'tile',
                        !kept.includes(each) && 'vacant struck',
                        each === digit && 'tried',
                      )}
                    />
                  ))}
                </span>
                <Filling digits={chosen[reading]} sum={clue.sum} />
              </div>
            );
          })}
        </div>
      }
      controls={
        <Slider
          label={`First cell: ${digit}`}
          value={digit}
          least={1}
          most={9}
          onChange={(next) => update({ digit: next })}
        />
      }
      words={<Saying {...describeSupports(digit, { sum: !!chosen.sum, both: !!chosen.both })} />}
    />
  );
}
