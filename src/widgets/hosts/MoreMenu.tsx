import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { entryOf } from '../catalogue.ts';
import type { BuiltFigure } from '../kit/catalogue/entry.ts';
import { Button } from '../kit/controls/Button.tsx';
import { NOT_LOADED } from '../kit/lazy.tsx';
import { actionsFor, type Action, type Tool } from './more-actions.ts';
import type { FigurePersistence } from './figure-persistence.ts';
import './more-menu.css';

interface Props {
  readonly built: BuiltFigure;
  readonly persistence: FigurePersistence;
  readonly tools: readonly Tool[];
  readonly onClose: () => void;
  /** Gives the keyboard back to the button that opened it. */
  readonly onDone: () => void;
}

/** What a figure offers besides Link and Present. It shuts on Escape, or when the reader goes elsewhere. */
export function MoreMenu({
  built,
  persistence,
  tools,
  onClose,
  onDone,
}: Props): JSX.Element | null {
  const menu = useRef<HTMLDivElement>(null);
  const [actions, setActions] = useState<readonly Action[] | 'failed'>();
  useEffect(() => {
    entryOf(built.key).then(
      (entry) =>
        setActions(actionsFor({ built, entry, session: persistence.session }, persistence, tools)),
      () => setActions('failed'),
    );
  }, [built, persistence, tools]);

  useEffect(() => {
    const listening = new AbortController();
    function closeIfOutside({ target }: Event): void {
      if (!menu.current?.parentElement?.contains(target as Node)) onClose();
    }
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key !== 'Escape') return;
      onClose();
      onDone();
    }
    addEventListener('pointerdown', closeIfOutside, listening);
    addEventListener('focusin', closeIfOutside, listening);
    addEventListener('keydown', closeOnEscape, listening);
    return () => listening.abort();
  }, [onClose, onDone]);

  async function choose({ run }: Action): Promise<void> {
    onClose();
    await run();
    onDone();
  }

  return (
    <div ref={menu} class="more-menu" hidden={!actions}>
      {actions === 'failed' ? (
        <p class="problem" role="alert">
          {NOT_LOADED}
        </p>
      ) : (
        actions?.map((action, index) => (
          <Button key={action.label} takesFocus={index === 0} onPress={() => void choose(action)}>
            {action.label}
          </Button>
        ))
      )}
    </div>
  );
}
