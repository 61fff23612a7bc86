import type { JSX } from 'preact';

/** A colour. Its pole stands on the origin, and it takes its hue from a parent's class. */
export function Flag({ height }: { readonly height: number }): JSX.Element {
  const fly = Math.min(11.5, height * 0.68);
  const half = fly * 0.4;
  // A swallow's tail, since a pennant would look like the head of a trail.
  return (
    <path
      class="colour-flag"
      d={`M0 0V${-height}h${fly}l${-fly * 0.3} ${half}l${fly * 0.3} ${half}H0`}
    />
  );
}
