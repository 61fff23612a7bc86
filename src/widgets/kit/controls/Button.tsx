import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { classes } from '../classes.ts';
import { guardSecondClick, type SecondClick } from './double-click.ts';
import './controls.css';

interface Props {
  readonly onPress: () => void;
  readonly children: ComponentChildren;
  readonly class?: string | false;
  readonly label?: string;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  readonly disabled?: boolean;
  /** For a button that replaces the one just pressed, so that the keyboard is not dropped. */
  readonly takesFocus?: boolean;
  /** 'ignored' for a button that deletes or makes something, and is still there to do it again. */
  readonly secondClick?: SecondClick;
}

/** A button that stays focusable when disabled, so that pressing Next to the end does not drop the keyboard. */
export function Button({
  onPress,
  children,
  class: extra,
  label,
  pressed,
  expanded,
  disabled,
  takesFocus,
  secondClick = 'same',
}: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (takesFocus) button.current?.focus({ preventScroll: true });
  }, [takesFocus]);
  function press({ currentTarget }: { readonly currentTarget: HTMLElement }): void {
    guardSecondClick(currentTarget, secondClick);
    onPress();
  }
  return (
    <button
      ref={button}
      type="button"
      // Without it Safari gives a clicked button no focus, and the figure would stop hearing keys.
      tabIndex={0}
      class={classes('button', extra)}
      aria-label={label}
      title={extra === 'icon' ? label : undefined}
      aria-pressed={pressed}
      aria-expanded={expanded}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : press}
    >
      {children}
    </button>
  );
}
