import type { Candidates } from '../../../lib/propagate/candidates.ts';
import type { Wave } from '../../../lib/wave/wave.ts';

/** Laying out a cell's text is the dearest thing that a board does. */
const MOST_CELLS_A_FRAME = 500;

/** What is drawn in one of a wave's first frames. */
export interface LaunchFrame {
  /** The board's digits. */
  readonly candidates: Candidates;
  /** Whether the moving layer lies over them. */
  readonly isCovered?: boolean;
}

/** Pictures that lead from one to another, with both ends, a few rows at a time. */
function between(from: Candidates, to: Candidates): Candidates[] {
  const changed = [...to.keys()].filter((cell) => from[cell] !== to[cell]);
  const firsts = changed.filter((_, index) => index % MOST_CELLS_A_FRAME === 0);
  return [...firsts.map((first) => [...to.slice(0, first), ...from.slice(first)]), to];
}

/**
 * Gives each costly part of starting a wave a frame of its own: its words, the digits that it starts
 * from, the moving layer, and then the digits that it ends on, which that layer hides.
 */
export function launchOf(
  { trace: { start }, end }: Wave,
  shown: Candidates = start,
): LaunchFrame[] {
  const approach = shown.length === start.length ? between(shown, start) : [start];
  return [
    ...approach.map((candidates) => ({ candidates })),
    { candidates: start, isCovered: true },
    { candidates: end, isCovered: true },
  ];
}
