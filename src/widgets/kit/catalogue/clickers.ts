import { stepWithin, type Step } from '../figure/useStepper.tsx';
import type { Clicker, Way } from './entry.ts';

export const strideOf = (way: Way): number => (way === 'forward' ? 1 : -1);

/** Every step of the figure's stepper. */
export function bySteps<State extends { readonly step: Step }>(
  way: Way,
  { step }: State,
  { lastStep }: { readonly lastStep: number },
): Partial<State> | null {
  const next = stepWithin(step, lastStep) + strideOf(way);
  return next < 0 || next > lastStep ? null : ({ step: next } as Partial<State>);
}

/** Takes one field through some values in order. From any other, forward leads to the first. */
export function through<Props, State, Name extends keyof State>(
  field: Name,
  valuesOf: (props: Props, state: State) => readonly State[Name][],
  /** What else changes with it. */
  reset: NoInfer<Partial<State>> = {},
): Clicker<Props, State> {
  return (way, state, { props }) => {
    const values = valuesOf(props, state);
    const now = JSON.stringify(state[field]);
    const next = values.findIndex((value) => JSON.stringify(value) === now) + strideOf(way);
    return next >= 0 && next < values.length ? { ...reset, [field]: values[next] } : null;
  };
}

/** Forward tries each clicker in order, and back tries them in reverse. */
export function inTurn<Props, State>(...clickers: Clicker<Props, State>[]): Clicker<Props, State> {
  return (way, state, figure) =>
    (way === 'forward' ? clickers : clickers.toReversed()).reduce<Partial<State> | null>(
      (found, clicker) => found ?? clicker(way, state, figure),
      null,
    );
}
