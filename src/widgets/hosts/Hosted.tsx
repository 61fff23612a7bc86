import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { BuiltFigure } from '../kit/catalogue/entry.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Figure } from '../kit/figure/Figure.tsx';
import { useHost, type Host } from '../kit/state/host.ts';
import type { Session } from '../kit/session/session.ts';
import { SessionHost } from '../kit/session/SessionHost.tsx';
import { useStore } from '../kit/useStore.ts';
import { viewAt } from './views.ts';

interface Props extends Partial<Pick<Host, 'isStaged' | 'handout' | 'caption' | 'tools'>> {
  readonly built: BuiltFigure;
  readonly session: Session;
  /** The figure's drawing, where the page holds it already. */
  readonly children?: ComponentChildren;
}

function Fault({ onStartAgain }: { readonly onStartAgain: () => void }): JSX.Element {
  return (
    <Figure
      picture={
        <p class="problem" role="alert">
          This figure has met a fault in the site. It is nothing that you did.
        </p>
      }
      controls={<Button onPress={onStartAgain}>Start again</Button>}
    />
  );
}

interface DrivenProps extends Pick<Props, 'built' | 'children'> {
  readonly props: object;
}

function DrivenView({ built, props, children }: DrivenProps): JSX.Element {
  const { state, update, act } = useHost();
  const View = viewAt(built.view);
  return (
    <View {...props} {...{ state, update, act }}>
      {children}
    </View>
  );
}

/** Draws a figure of the catalogue, whose view has been loaded. */
export function Hosted({ built, session, children, ...setting }: Props): JSX.Element {
  const [fault, retry] = useErrorBoundary((error) => reportError(error));
  const setup = useStore(session).now;
  const drawing = built.drawing && (
    <div class="drawing" dangerouslySetInnerHTML={{ __html: built.drawing }} />
  );

  function startAgain(): void {
    session.replace({ ...setup, changes: {} });
    retry();
  }

  return (
    <SessionHost
      id={built.key.split('/')[1]}
      session={session}
      optsOut={built.optsOut}
      {...setting}
    >
      {fault ? (
        <Fault onStartAgain={startAgain} />
      ) : (
        <DrivenView key={setup.own} built={built} props={setup.props}>
          {children ?? drawing}
        </DrivenView>
      )}
    </SessionHost>
  );
}
