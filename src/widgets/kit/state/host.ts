import { createContext, type ComponentChildren, type FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import type { StepKind } from './history.ts';
import type { Undo } from './undo.ts';

/** Changes the state without making a step for Undo. */
export type Update<State> = (changes: Partial<State>) => void;

/** Changes the state as a step for Undo. A press that clears or replaces work gives `REPLACING`. */
export type Act<State> = (changes: Partial<State>, kind?: StepKind) => void;

export interface Driven<State> {
  /** All that the reader has done, as plain data. It has passed the entry's schema. */
  readonly state: State;
  readonly update: Update<State>;
  readonly act: Act<State>;
}

/** What a view is given. Its child is the entry's `drawing`, if it has one. */
export type ViewProps<Props, State> = Props &
  Driven<State> & { readonly children?: ComponentChildren };

export type View<Props = object, State = object> = FunctionComponent<ViewProps<Props, State>>;

/** What a figure tells the clicker that its state does not. */
export interface Steps {
  /** How far its stepper goes. */
  last: number;
  /** Hears each press before the entry does, and says whether it used it. */
  click?: (isForward: boolean) => boolean;
}

/** What does not apply to a board that takes an edit, each with the reason. */
export type OptOuts = Readonly<Partial<Record<'wave' | 'why', string>>>;

/** All that a figure may know of where it is shown. */
export interface Host extends Driven<object> {
  /** The state that the figure opens in. */
  readonly start: object;
  /** Ties the figure to the words that point at it. */
  readonly id: string;
  /** Whether it fills a screen for a class. Then it has no anchor, caption or tools of its own. */
  readonly isStaged: boolean;
  /** Whether its puzzle is the reader's own, which may take any time to solve. */
  readonly isReaders: boolean;
  /** Whose handout it is on, if any. There it stands still, and adds no answers to a pupil's. */
  readonly handout?: 'pupil' | 'teacher';
  /** What its entry says does not apply to it. */
  readonly optsOut?: OptOuts;
  readonly caption?: string;
  readonly tools?: ComponentChildren;
  readonly undo: Undo;
  /** An Undo that stops short of any step that changed this field. */
  readonly undoKeeping: (field: string) => Undo;
  readonly steps: Steps;
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  const host = useContext(HostContext);
  if (!host) throw new Error('A figure must be drawn by a host.');
  return host;
}

/** For parts of the kit that own some fields of the state, such as `step` and `edits`. */
export function useFields<Fields extends object>(): Driven<Fields> {
  return useHost() as Driven<object> as Driven<Fields>;
}
