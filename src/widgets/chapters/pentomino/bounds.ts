import type { Coordinates } from '../../../lib/puzzle/model.ts';
import type { Crop } from '../../kit/board/geometry.ts';

/** The smallest block that holds some squares. */
export function boundsOf(squares: readonly Coordinates[]): Crop {
  const [rows, cols] = [squares.map(({ row }) => row), squares.map(({ col }) => col)];
  const [row, col] = [Math.min(...rows), Math.min(...cols)];
  return { row, col, rows: Math.max(...rows) - row + 1, cols: Math.max(...cols) - col + 1 };
}
