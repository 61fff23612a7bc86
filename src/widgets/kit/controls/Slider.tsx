import type { JSX } from 'preact';
import type { DialProps } from './Dial.tsx';
import './stepper.css';

export function Slider({
  label,
  value,
  least,
  most,
  step = 1,
  valueText,
  onChange,
}: DialProps & { readonly step?: number; readonly valueText?: string }): JSX.Element {
  return (
    <label class="slider">
      <span class="choice-label">{label}</span>
      <input
        class="scrubber"
        type="range"
        min={least}
        max={most}
        step={step}
        aria-valuetext={valueText}
        value={value}
        style={{ '--done': (value - least) / (most - least) }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
