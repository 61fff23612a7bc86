import type { Value } from '../../../lib/csp/problem.ts';
import type { Handle } from '../common/Handles.tsx';
import type { Look, PictureProps } from './look.ts';

/** What a handle on a variable, or on one of its values, is called and does. */
export function actsOn(
  { onPress, onPoint }: PictureProps,
  look: Look,
  variable: number,
  value?: Value,
): Pick<Handle, 'label' | 'onPress' | 'onPoint'> {
  const standing =
    look.value === value
      ? 'chosen'
      : look.value === undefined && look.values.includes(value as Value)
        ? 'open'
        : 'ruled out';
  return {
    label: value === undefined ? look.label : `${look.name} at ${value}: ${standing}`,
    onPress: onPress && (() => onPress(variable, value)),
    onPoint: (isPointed) => onPoint(isPointed ? variable : null),
  };
}
