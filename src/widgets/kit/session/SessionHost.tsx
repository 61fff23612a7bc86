import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { HostContext, type Host } from '../state/host.ts';
import { undoOf } from '../state/undo.ts';
import { useStore } from '../useStore.ts';
import type { Session } from './session.ts';

export interface SessionHostProps extends Partial<
  Omit<Host, 'start' | 'state' | 'update' | 'act' | 'steps'>
> {
  readonly id: string;
  readonly session: Session;
  readonly children: ComponentChildren;
}

/** Hands a session to the figure within. Every figure is drawn in one of these. */
export function SessionHost({ session, children, ...setting }: SessionHostProps): JSX.Element {
  const history = useStore(session);
  const { start, changes, own } = history.now;
  const { update, act, steps } = session;
  const set = (next: typeof history): void => session.set(next);
  const host: Host = {
    ...{ start, update, act, steps },
    state: useMemo(() => ({ ...start, ...changes }), [start, changes]),
    isStaged: false,
    isReaders: own !== undefined,
    undo: undoOf(history, set),
    undoKeeping: (field) =>
      undoOf(history, set, (other) => other.changes[field] === changes[field]),
    ...setting,
  };
  return <HostContext.Provider value={host}>{children}</HostContext.Provider>;
}
