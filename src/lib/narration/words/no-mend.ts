import type { Offers } from '../../diagnose/offers.ts';
import type { Obstacle } from '../../search/verdict.ts';

/** Why no mend is on offer. There are no `offers` at all if the search for them was cut short. */
export function describeNoMend(offers: Offers | undefined, obstacle: Obstacle): string {
  if (!offers) return 'The search for a mend did not finish.';
  if (!offers.complete) return 'No mend was found, though some changes were too hard to judge.';
  if (obstacle.kind !== 'unequal-totals') return 'No change to one clue gives a solution.';
  const { across, down } = obstacle.totals;
  const { direction } = offers;
  const isShort = (direction === 'down') === across > down;
  const change =
    direction === 'either'
      ? 'Moving one clue'
      : `${isShort ? 'Raising' : 'Lowering'} one ${direction} clue`;
  return `${change} by ${Math.abs(across - down)} would even the totals, but no such change gives a solution.`;
}
