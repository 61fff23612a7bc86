import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import type { BuiltFigure, Setup } from '../kit/catalogue/entry.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Figure } from '../kit/figure/Figure.tsx';
import type { History } from '../kit/state/history.ts';
import { HostContext, type Host } from '../kit/state/host.ts';
import type { Session } from '../kit/session/session.ts';
import { viewAt } from './views.ts';

interface Props extends Partial<Pick<Host, 'isStaged' | 'handout' | 'caption' | 'tools'>> {
  readonly built: BuiltFigure;
  readonly session: Session;
  /** The session's history, as the host has last heard it. */
  readonly history: History<Setup>;
  /** The figure's drawing, where the page holds it already. */
  readonly children?: ComponentChildren;
}

function Fault({ onStartAgain }: { readonly onStartAgain: () => void }): JSX.Element {
  return (
    <Figure
      layout="stacked"
      picture={
        <p class="problem" role="alert">
          This figure has met a fault in the site. It is nothing that you did.
        </p>
      }
      controls={<Button onPress={onStartAgain}>Start again</Button>}
    />
  );
}

/** Draws a figure whose view has been loaded. Every host goes through here. */
export function Hosted({ built, session, history, children, ...setting }: Props): JSX.Element {
  const [fault, retry] = useErrorBoundary((error) => reportError(error));
  const { props, start, changes, own } = history.now;
  const state = useMemo(() => ({ ...start, ...changes }), [start, changes]);
  const { update, act } = session;
  const host: Host = {
    id: built.key.split('/')[1],
    isStaged: false,
    isReaders: own !== undefined,
    state,
    ...session.controls(history),
    ...setting,
  };
  const View = viewAt(built.view);
  const drawing = built.drawing && (
    <div class="drawing" dangerouslySetInnerHTML={{ __html: built.drawing }} />
  );

  function startAgain(): void {
    session.replace({ ...history.now, changes: {} });
    retry();
  }

  return (
    <HostContext.Provider value={host}>
      {fault ? (
        <Fault onStartAgain={startAgain} />
      ) : (
        <View key={own} {...props} state={state} update={update} act={act}>
          {children ?? drawing}
        </View>
      )}
    </HostContext.Provider>
  );
}
