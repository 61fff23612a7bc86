import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import './controls.css';
import './choice.css';

interface Props<Value> {
  readonly label: string;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** One of a few settings, all in view. */
export function Choice<Value>({ label, options, value, onChange }: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      <span class="choice-label" aria-hidden="true">
        {label}
      </span>
      <div class="choice-options">
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </div>
  );
}
