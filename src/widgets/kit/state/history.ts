/** Marks the step of a press that clears or replaces the reader's work, which then goes to the bin. */
export const REPLACING = Symbol('replacing');

/** Steps in a row with the same name count as one, so that Undo takes back a whole drag. */
export type StepKind = string | typeof REPLACING;

/** A value with what came before it and, after an undo, what came next. */
export interface History<T> {
  readonly past: readonly T[];
  readonly now: T;
  readonly future: readonly T[];
  /** Of the step that led to `now`. */
  readonly lastStep?: StepKind;
}

const MOST_REMEMBERED = 500;

export function historyOf<T>(now: T): History<T> {
  return { past: [], now, future: [] };
}

export function pushed<T>(history: History<T>, next: T, kind?: StepKind): History<T> {
  const joins = typeof kind === 'string' && kind === history.lastStep;
  const past = joins ? history.past : [...history.past, history.now].slice(-MOST_REMEMBERED);
  return { past, now: next, future: [], lastStep: kind };
}

/** Whether a `REPLACING` step has been taken since `before`. */
export function hasReplaced<T>(before: History<T>, after: History<T>): boolean {
  return after.lastStep === REPLACING && after.past !== before.past;
}

/** A change that is no step of its own, such as moving the cursor. */
export function amended<T>(history: History<T>, now: T): History<T> {
  return { ...history, now };
}

export function undone<T>(history: History<T>): History<T> {
  const { past, now, future } = history;
  return past.length === 0
    ? history
    : { past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] };
}

export function redone<T>(history: History<T>): History<T> {
  const { past, now, future } = history;
  return future.length === 0
    ? history
    : { past: [...past, now], now: future[0], future: future.slice(1) };
}
