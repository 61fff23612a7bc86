import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { entryOf } from '../catalogue.ts';
import type { BuiltFigure } from '../kit/catalogue/entry.ts';
import { Button } from '../kit/controls/Button.tsx';
import { NOT_LOADED } from '../kit/lazy.tsx';
import { actionsFor, type Action, type Tool } from './more-actions.ts';
import type { FigurePersistence } from './figure-persistence.ts';

interface Props {
  readonly built: BuiltFigure;
  readonly persistence: FigurePersistence;
  readonly tools: readonly Tool[];
  /** Actions that do not wait for the figure's entry. */
  readonly first: readonly Action[];
  readonly onClose: () => void;
  /** Gives the keyboard back to the button that opened it. */
  readonly onDone: () => void;
}

/** What a chapter offers under a figure's More. */
export function MoreActions({
  first,
  built,
  persistence,
  tools,
  onClose,
  onDone,
}: Props): JSX.Element {
  const [actions, setActions] = useState<readonly Action[] | 'failed'>();
  useEffect(() => {
    entryOf(built.key).then(
      (entry) =>
        setActions(actionsFor({ built, entry, session: persistence.session }, persistence, tools)),
      () => setActions('failed'),
    );
  }, [built, persistence, tools]);

  async function choose({ run }: Action): Promise<void> {
    onClose();
    await run();
    onDone();
  }

  const buttons = (list: readonly Action[]): JSX.Element[] =>
    list.map((action) => (
      <Button key={action.label} onPress={() => void choose(action)}>
        {action.label}
      </Button>
    ));
  return (
    <>
      {buttons(first)}
      {actions === 'failed' ? (
        <p class="problem" role="alert">
          {NOT_LOADED}
        </p>
      ) : (
        buttons(actions ?? [])
      )}
    </>
  );
}
