import { digitsOf, type DigitSet } from '../../../lib/digits/digit-set.ts';

/** A column's top digit chooses a block, its next a square in that, and its last a speck. */
export const BLOCK = 107;
const PITCHES = [BLOCK, 11, 1];
export const FIELD = 953;

/** While the grids that are left span this much of the field, it is shown whole. */
const LEAST_SPAN = FIELD / 3;
const MOST_ZOOM = 50;
const FILLED = 0.8;

export type Stripe = [from: number, to: number];

/** Where, along one side of the field, lie the ways to pick a digit from each of these sets. */
export function stripesOf(sets: readonly DigitSet[]): Stripe[] {
  const places = sets.reduce(
    (starts, set, depth) =>
      starts.flatMap((start) => digitsOf(set).map((digit) => start + (digit - 1) * PITCHES[depth])),
    [0],
  );
  const stripes: Stripe[] = [];
  for (const place of places) {
    const last = stripes.at(-1);
    if (last?.[1] === place) last[1]++;
    else stripes.push([place, place + 1]);
  }
  return stripes;
}

/** The magnification, and the shift along each side, that keep the last few grids in sight. */
export function lensFor(sides: readonly (readonly Stripe[])[]): { zoom: number; shifts: number[] } {
  const ends = sides.map((stripes) => [stripes.at(0)?.[0] ?? 0, stripes.at(-1)?.[1] ?? FIELD]);
  const span = Math.max(...ends.map(([from, to]) => to - from));
  const zoom = span > LEAST_SPAN ? 1 : Math.min(MOST_ZOOM, Math.floor((FILLED * FIELD) / span));
  const shifts = ends.map(([from, to]) =>
    Math.min(0, Math.max(FIELD * (1 - zoom), (FIELD - (from + to) * zoom) / 2)),
  );
  return { zoom, shifts };
}
