import type { JSX } from 'preact';
import { isSameClue, range, usableDigits, type Clue } from '../../../lib/digits/clue.ts';
import { DIGITS, has, only, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import {
  describeResult,
  magicBlocks,
  NO_FILTERS,
  pairUp,
  type Filters,
} from '../../../lib/studies/magic-blocks/magic-blocks.ts';
import { classes } from '../../kit/classes.ts';
import { anchorOf } from '../../kit/clue-anchor.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Fold } from '../../kit/controls/Fold.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { Update, ViewProps } from '../../kit/state/host.ts';
import { Track } from '../../kit/text/Track.tsx';
import { Words } from '../../kit/text/Words.tsx';
import './magic-browser.css';

function Block({
  clue,
  isMatch,
  marked,
}: {
  readonly clue: Clue;
  readonly isMatch: boolean;
  readonly marked: DigitSet;
}): JSX.Element {
  return (
    <a
      class={classes('block', isMatch ? 'match' : 'only-dual')}
      href={`sum-table.html#${anchorOf(clue)}`}
      title={`${clueName(clue)} in the sum table`}
    >
      <b>{clue.sum}</b>
      <Track digits={usableDigits(clue)} marked={isMatch ? marked : 0} />
      {!isMatch && <small>dual</small>}
    </a>
  );
}

/** Each press moves a digit on: from either, to held, to lacked. */
function DigitFilter({
  filters: { holds, lacks },
  update,
}: {
  readonly filters: Filters;
  readonly update: Update<Filters>;
}): JSX.Element {
  return (
    <div class="digit-filter" role="group" aria-label="Digits held or lacked">
      <span class="choice-label">One press: must have. Two: must not have.</span>
      {DIGITS.map((digit) => {
        const state = has(holds, digit) ? 'held' : has(lacks, digit) ? 'lacked' : 'either';
        const next = {
          holds: state === 'lacked' ? holds : holds ^ only(digit),
          lacks: state === 'either' ? lacks : lacks ^ only(digit),
        };
        return (
          <Button
            key={digit}
            class={state}
            label={`${digit}: ${state}`}
            onPress={() => update(next)}
          >
            {digit}
          </Button>
        );
      })}
    </div>
  );
}

export default function MagicBrowser({
  state: filters,
  update,
}: ViewProps<object, Filters>): JSX.Element {
  const blocks = magicBlocks(filters);
  const isNarrowed = filters.length !== null || filters.sum !== '' || filters.shortest === 1;
  return (
    <Figure
      class="magic-browser"
      top={
        <>
          <DigitFilter filters={filters} update={update} />
          <Fold label="More filters" isInUse={isNarrowed}>
            <Choice<number | null>
              label="Cells"
              options={[
                [null, 'Any'],
                ...range(filters.shortest, MAX_LENGTH).map(
                  (length) => [length, String(length)] as const,
                ),
              ]}
              value={filters.length}
              onChange={(length) => update({ length })}
            />
            <label class="field">
              Sum{' '}
              <input
                inputMode="numeric"
                size={3}
                placeholder="Any"
                value={filters.sum}
                onInput={(event) => update({ sum: event.currentTarget.value })}
              />
            </label>
            <Switch
              label="One-cell runs"
              isOn={filters.shortest === 1}
              onChange={(isOn) =>
                update({
                  shortest: isOn ? 1 : 2,
                  length: filters.length === 1 ? null : filters.length,
                })
              }
            />
          </Fold>
        </>
      }
      picture={
        <>
          <div class="result-line">
            <p class="sentence" role="status">
              <Words sentence={describeResult(filters)} />
            </p>
            <Button
              class="quiet"
              disabled={!isNarrowed && (filters.holds | filters.lacks) === 0}
              onPress={() => update(NO_FILTERS)}
            >
              Show all
            </Button>
          </div>
          <div class="block-groups">
            {[...pairUp(blocks)].map(([length, pairs]) => (
              <div
                key={length}
                class="block-group"
                role="group"
                aria-label={counted(length, 'cell')}
              >
                <p class="eyebrow">{counted(length, 'cell')}</p>
                {pairs.map((pair) => (
                  <div key={pair[0].sum} class="block-pair">
                    {pair.map((clue) => (
                      <Block
                        key={clue.sum}
                        clue={clue}
                        isMatch={blocks.some((block) => isSameClue(block, clue))}
                        marked={filters.holds}
                      />
                    ))}
                    {pair.length === 1 && <span class="hint">its own dual</span>}
                  </div>
                ))}
              </div>
            ))}
          </div>
        </>
      }
    />
  );
}
