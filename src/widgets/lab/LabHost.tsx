import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Way } from '../kit/catalogue/entry.ts';
import type { Undo } from '../kit/state/undo.ts';
import { scratchSession } from '../kit/session/session.ts';
import { SessionHost } from '../kit/session/SessionHost.tsx';
import { usePresenting } from './usePresenting.tsx';
import type { Workspace } from './useWork.ts';

interface Props {
  readonly workspace: Workspace;
  readonly undo: Undo;
  /** A press of the clicker. */
  readonly onClick: (way: Way, lastStep: number) => void;
  readonly children: ComponentChildren;
}

/** Draws one of the Lab's modes, on the page, or on the stage with a copy of the work. */
export function LabHost({
  workspace: { work, rehearse },
  undo,
  onClick,
  children,
}: Props): JSX.Element {
  // The work is the Lab's own to keep, so the session holds nothing.
  const [session] = useState(scratchSession);
  const { isStaged, tools, placed } = usePresenting(work.title, (way) =>
    onClick(way, session.steps.last),
  );
  useLayoutEffect(() => (isStaged ? rehearse() : undefined), [isStaged, rehearse]);
  return placed(
    <SessionHost id="lab" isReaders {...{ session, isStaged, undo, tools }}>
      {children}
    </SessionHost>,
  );
}
