import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Way } from '../kit/catalogue/entry.ts';
import { HostContext, type Host } from '../kit/state/host.ts';
import type { Undo } from '../kit/state/undo.ts';
import { usePresenting } from './usePresenting.tsx';
import type { Workspace } from './useWork.ts';

interface Props {
  readonly workspace: Workspace;
  readonly undo: Undo;
  /** A press of the clicker, for a mode that has steps. */
  readonly onClick?: (way: Way, lastStep: number) => void;
  readonly children: ComponentChildren;
}

/** Draws one of the Lab's modes, on the page, or on the stage with a copy of the work. */
export function LabHost({
  workspace: { work, rehearse },
  undo,
  onClick,
  children,
}: Props): JSX.Element {
  const [steps] = useState({ last: 0 });
  const { isStaged, tools, placed } = usePresenting(work.title, (way) =>
    onClick?.(way, steps.last),
  );
  useLayoutEffect(() => (isStaged ? rehearse() : undefined), [isStaged, rehearse]);
  const host: Host = {
    id: 'lab',
    isStaged,
    isReaders: true,
    state: {},
    update() {},
    act() {},
    steps,
    undo,
    undoKeeping: () => undo,
    tools,
  };
  return placed(<HostContext.Provider value={host}>{children}</HostContext.Provider>);
}
