import type { Coordinates } from '../../../lib/puzzle/model.ts';
import { SIDE } from '../board/geometry.ts';

export function timing(milliseconds: number): Record<string, string> {
  return { '--at': `${Math.round(milliseconds)}ms` };
}

/** Squares, short of the grid lines round them. */
export function insides(squares: readonly Coordinates[]): string {
  const side = SIDE - 1;
  return squares
    .map(({ row, col }) => `M${col * SIDE + 0.5} ${row * SIDE + 0.5}h${side}v${side}h${-side}z`)
    .join('');
}
