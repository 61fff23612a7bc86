import { setsHolding } from '../../digits/digit-set.ts';
import type { CellOption } from '../../encode/tiles.ts';
import { groupAt, setsOf, type Puzzle } from '../../puzzle/model.ts';

/**
 * How far on among a cell's options is the one that differs only in taking the next set of one group.
 * They count like the wheels of a meter, the last group's fastest, and a wheel comes round again.
 */
export function strideToNextSet(
  puzzle: Puzzle,
  { digit, colourings }: CellOption,
  place: number,
): number {
  const wheels = colourings.map(({ group }) => setsHolding(setsOf(groupAt(puzzle, group)), digit));
  const notch = wheels.slice(place + 1).reduce((ways, { length }) => ways * length, 1);
  const now = wheels[place].indexOf(colourings[place].set);
  return notch * (((now + 1) % wheels[place].length) - now);
}
