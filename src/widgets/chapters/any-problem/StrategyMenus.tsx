import type { JSX } from 'preact';
import type { Strategy } from '../../../lib/csp/ordering.ts';
import { STRATEGY_WORDS } from '../../../lib/studies/any-problem/search-story.ts';

const NAMES: Readonly<Record<keyof Strategy, string>> = {
  inference: 'Inference',
  variableOrder: 'Variable order',
  valueOrder: 'Value order',
};

interface Props {
  readonly legend: string;
  readonly strategy: Strategy;
  readonly onChange: (strategy: Strategy) => void;
}

/** The three choices that make a backtracking search. */
export function StrategyMenus({ legend, strategy, onChange }: Props): JSX.Element {
  return (
    <fieldset class="strategy-menus">
      <legend>{legend}</legend>
      {(Object.keys(NAMES) as (keyof Strategy)[]).map((name) => (
        <label key={name} class="field">
          {NAMES[name]}
          <select
            value={strategy[name]}
            onChange={({ currentTarget }) => onChange({ ...strategy, [name]: currentTarget.value })}
          >
            {Object.entries(STRATEGY_WORDS[name]).map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
