import type { JSX } from 'preact';
import type { Guess } from '../../../lib/csp/backtrack.ts';
import type { Value } from '../../../lib/csp/problem.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { useStateResetBy } from '../../kit/useStateResetBy.ts';
import type { Shown } from './state.ts';
import { ValuePad } from './ValuePad.tsx';

export interface Assigning {
  readonly selected: number | null;
  readonly onPress: (variable: number, value?: Value) => void;
  readonly pad: JSX.Element | false;
}

/** Lets the reader give a variable a value, or take it back. `onGiven` hears the whole list, with any new value last. */
export function useAssigning(
  shown: Shown,
  given: readonly Guess[],
  onGiven: (next: readonly Guess[]) => void,
): Assigning {
  const [selected = null, select] = useStateResetBy<number | null, object>(shown);
  const { variables } = shown.problem;
  const valueOf = (variable: number): Value | undefined =>
    given.find((guess) => guess.variable === variable)?.value;

  function give(variable: number, value: Value | undefined): void {
    const others = given.filter((guess) => guess.variable !== variable);
    select(null);
    onGiven(
      value === undefined || value === valueOf(variable)
        ? others
        : [...others, { variable, value }],
    );
  }

  function onPress(variable: number, value?: Value): void {
    if (variables[variable].values.length === 1) select(null);
    else if (value !== undefined) give(variable, value);
    else select(variable === selected ? null : variable);
  }

  const value = selected === null ? undefined : valueOf(selected);
  const pad = selected !== null && (
    <ValuePad
      key={selected}
      lead={`${variables[selected].name} is`}
      values={variables[selected].values}
      chosen={value === undefined ? [] : [value]}
      onValue={(next) => give(selected, next)}
      onClose={() => select(null)}
    >
      {value !== undefined && <Button onPress={() => give(selected, undefined)}>Clear</Button>}
    </ValuePad>
  );
  return { selected, onPress, pad };
}
