import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Session } from '../../kit/session/session.ts';
import { HostContext, type Host } from '../../kit/state/host.ts';
import { useStore } from '../../kit/useStore.ts';

interface Props {
  readonly id: string;
  /** For parts that keep state. */
  readonly session?: Session;
  readonly children: ComponentChildren;
}

export const sessionFrom = (start: object): Session =>
  new Session({ props: {}, start, changes: {} });

/** Lets the kit's parts draw what is no figure of the catalogue, and so is neither linked nor saved. */
export function Unhosted({ id, children, ...given }: Props): JSX.Element {
  const [session] = useState(() => given.session ?? sessionFrom({}));
  const history = useStore(session);
  const { start, changes } = history.now;
  const host: Host = {
    id,
    isStaged: false,
    isReaders: true,
    state: { ...start, ...changes },
    ...session.controls(history),
  };
  return <HostContext.Provider value={host}>{children}</HostContext.Provider>;
}
