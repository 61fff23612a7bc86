/** In the units of the queue's drawing. */
export const [TOKEN, PITCH, SLOTS] = [38, 42, 8];
export const [LANE_WIDTH, LANE_TOP] = [SLOTS * PITCH + 4, 19];
/** A queue too long for the lane shows this many at its front. The next slot counts those left out. */
export const FRONT = 4;

/** The slot of each waiting group that there is room to draw. */
export function slotsOf(waiting: readonly number[]): Map<number, number> {
  const excess = Math.max(0, waiting.length - SLOTS);
  return new Map(
    waiting.flatMap((group, place): [number, number][] => {
      if (excess === 0 || place < FRONT) return [[group, place]];
      return place - excess > FRONT ? [[group, place - excess]] : [];
    }),
  );
}

export const middleOf = (slot: number): { x: number; y: number } => ({
  x: 2 + (slot + 0.5) * PITCH,
  y: LANE_TOP + PITCH / 2 + 2,
});
