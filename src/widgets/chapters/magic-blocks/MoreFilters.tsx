import type { JSX } from 'preact';
import { range } from '../../../lib/digits/clue.ts';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import type { Filters } from '../../../lib/studies/magic-blocks/magic-blocks.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Switch } from '../../kit/controls/Switch.tsx';
import type { Update } from '../../kit/state/host.ts';

interface Props {
  readonly filters: Filters;
  readonly update: Update<Filters>;
}

export function MoreFilters({ filters: { shortest, length, sum }, update }: Props): JSX.Element {
  const lengths = range(shortest, MAX_LENGTH).map((each) => [each, String(each)] as const);
  return (
    <>
      <Choice<number | null>
        label="Cells"
        options={[[null, 'Any'], ...lengths]}
        value={length}
        onChange={(next) => update({ length: next })}
      />
      <label class="field">
        Sum{' '}
        <input
          inputMode="numeric"
          size={3}
          placeholder="Any"
          value={sum}
          onInput={(event) => update({ sum: event.currentTarget.value })}
        />
      </label>
      <Switch
        label="One-cell runs"
        isOn={shortest === 1}
        onChange={(isOn) =>
          update({ shortest: isOn ? 1 : 2, length: length === 1 ? null : length })
        }
      />
    </>
  );
}
