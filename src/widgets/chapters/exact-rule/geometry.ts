/** The drawing of one run, in the units of its viewBox. */
export const CELL = 64;
export const CELL_TOP = 24;
export const CLUE_WIDTH = 46;
export const HEIGHT = 280;
/** Where a cell's lines meet, and the digit that it holds comes to rest. */
export const SOCKET_Y = 106;
export const DIGIT_Y = 254;
export const PITCH = 74;

export function columnX(column: number): number {
  return CLUE_WIDTH + (column + 0.5) * PITCH;
}

export function widthFor(length: number): number {
  return CLUE_WIDTH + length * PITCH + 2;
}
