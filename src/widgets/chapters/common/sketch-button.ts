import type { SVGAttributes } from 'preact';

interface Options {
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
}

/** Makes a group of a `Sketch` into a button. Its child of class `reach` is the target, and shows the focus. */
export function sketchButton(
  label: string,
  onPress: () => void,
  { isPressed, isDisabled }: Options = {},
): SVGAttributes<SVGGElement> {
  function press(): void {
    if (!isDisabled) onPress();
  }
  return {
    role: 'button',
    // In lower case, since SVG attributes are case-sensitive.
    tabindex: 0,
    'aria-label': label,
    'aria-pressed': isPressed,
    'aria-disabled': isDisabled || undefined,
    onClick: press,
    onKeyDown(event) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      event.stopPropagation();
      press();
    },
  };
}
