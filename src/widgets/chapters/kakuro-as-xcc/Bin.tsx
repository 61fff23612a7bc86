import type { JSX } from 'preact';
import { classes } from '../../kit/classes.ts';
import { middleOf, transformOf, type Layout } from './layout.ts';

/** Where absorbers put their tiles. It opens for a set that is held over it. */
export function Bin({
  layout: { bin, scale },
  isOpen,
}: {
  readonly layout: Layout;
  readonly isOpen: boolean;
}): JSX.Element {
  const [half, height] = [bin.width / scale / 2 - 1, bin.height / scale];
  return (
    <g
      class={classes('absorber-bin', isOpen && 'open')}
      transform={transformOf({ x: middleOf(bin).x, y: bin.y, scale })}
    >
      <path d={`M${-half} 6l2 ${height - 14}q0 8 8 8H${half - 10}q8 0 8-8L${half} 6`} />
      <text class="table-label" y={height + 11}>
        bin
      </text>
    </g>
  );
}
