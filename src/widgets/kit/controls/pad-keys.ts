import { digitTyped } from './digit-entry.ts';

/**
 * The `onKeyDown` of a figure with a `DigitPad`. A digit typed while the focus is on any of its
 * buttons presses that key of the pad. Delete, Backspace and 0 press the last key.
 */
export function hearPadKeys(event: KeyboardEvent): void {
  const isErase = ['Delete', 'Backspace'].includes(event.key) && !event.defaultPrevented;
  const digit = isErase ? 0 : digitTyped(event);
  if (digit === undefined) return;
  const figure = (event.currentTarget as Element).closest('.figure');
  const key = figure?.querySelector<HTMLElement>(`.pad > :nth-child(${digit || 10})`);
  if (!key) return;
  event.preventDefault();
  key.click();
}
