import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { groupAt, isRun } from '../../../lib/puzzle/model.ts';
import type { Target } from '../board/targets.ts';
import { classes } from '../classes.ts';
import { Button } from '../controls/Button.tsx';
import { digitTyped } from '../controls/digit-entry.ts';
import { indexIn } from '../state/spotlight.ts';
import { usePlacement } from './placement.ts';
import type { Tweaks } from './useClueEditor.ts';

interface Props {
  readonly tweaks: Tweaks;
  readonly target: Target;
  readonly cellActions?: (cell: number) => ComponentChildren;
}

function NumberControls({
  tweaks,
  target: { spot },
  name,
}: Props & { readonly name: string }): JSX.Element {
  const { draft } = tweaks;

  function type(text: string, how: string | undefined): void {
    tweaks.typeText(spot, text, text.startsWith(draft ?? '') || !!how?.startsWith('delete'));
  }

  return (
    <>
      <Button class="sign" label={`Lower the ${name}`} onPress={() => tweaks.nudge(spot, -1)}>
        −
      </Button>
      <input
        inputMode="numeric"
        autocomplete="off"
        aria-label={`The ${name}`}
        aria-invalid={draft !== undefined && tweaks.problem !== null}
        value={draft ?? tweaks.valueAt(spot) ?? ''}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value, event.inputType)}
        onBlur={tweaks.stopTyping}
      />
      <Button class="sign" label={`Raise the ${name}`} onPress={() => tweaks.nudge(spot, 1)}>
        +
      </Button>
    </>
  );
}

/** The controls for the chosen clue or cell, beside it. Escape closes it, as does going elsewhere. */
export function Editor({ tweaks, target, cellActions }: Props): JSX.Element {
  const { spot } = target;
  const { puzzle, handles } = tweaks;
  const [index, cell] = [indexIn(spot, 'group'), indexIn(spot, 'cell')];
  const group = index === null ? undefined : groupAt(puzzle, index);
  const name = group ? `${group.kind} clue` : 'digit';
  const takesValue = target.value !== undefined;
  // Only a mend that was there on opening, so that the editor does not grow under a finger.
  const offer = tweaks.offers.find((mend) => mend.group === index);
  const [hadOffer] = useState(offer !== undefined);

  const box = useRef<HTMLDivElement>(null);
  const ownCells = useRef(() =>
    (group?.cells ?? []).flatMap((each) => handles.current?.elementAt(`cell:${each}`) ?? []),
  );
  usePlacement(box, handles, spot, ownCells);

  const select = useRef(tweaks.select);
  useLayoutEffect(() => void (select.current = tweaks.select));
  useEffect(() => {
    const leaving = new AbortController();
    const hear = ({ target: to }: Event): void => {
      const isOurs =
        to instanceof Element &&
        to
          .closest('.editor, .targets, .mend-ghosts, .tweak-bar')
          ?.closest('.frame')
          ?.contains(box.current);
      if (!isOurs) select.current(null);
    };
    for (const type of ['pointerdown', 'focusin'])
      addEventListener(type, hear, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);

  function close(): void {
    handles.current?.focus(spot);
    tweaks.select(null);
  }

  function hearKey(event: KeyboardEvent): void {
    // After a press on one of the buttons, digits are still meant for the chosen clue.
    const digit = event.target instanceof HTMLInputElement ? undefined : digitTyped(event);
    if (takesValue && digit !== undefined) tweaks.typeDigit(spot, digit);
    if (event.key !== 'Escape') return;
    event.preventDefault();
    close();
  }

  return (
    <div
      ref={box}
      class={classes('editor', 'screen-only', group?.kind)}
      role="presentation"
      onKeyDown={hearKey}
    >
      <div role="group" aria-label={takesValue ? `Change the ${name}` : target.label}>
        {takesValue && <NumberControls tweaks={tweaks} target={target} name={name} />}
        {group && isRun(group) && (
          <Button label="Erase" class="sign" onPress={() => tweaks.set(spot, null)}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6" />
            </svg>
          </Button>
        )}
        {hadOffer && (
          <Button
            class="take-mend"
            disabled={!offer}
            onPress={() => offer && tweaks.takeMend(offer)}
          >
            Mend
          </Button>
        )}
        {cell !== null && cellActions && (
          <span role="presentation" onClick={close}>
            {cellActions(cell)}
          </span>
        )}
      </div>
      <p class="problem" role="alert">
        {tweaks.problem}
      </p>
    </div>
  );
}
