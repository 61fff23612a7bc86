import type { JSX } from 'preact';

/** A colour. Its pole stands on the origin, and it takes its hue from a parent's class. */
export function Flag({ height }: { readonly height: number }): JSX.Element {
  const fly = Math.min(13, height * 0.68);
  return (
    <path class="colour-flag" d={`M0 0V${-height}l${fly} ${fly * 0.42}L0 ${fly * 0.84 - height}`} />
  );
}
