import type { Offer, Offers } from '../../../lib/diagnose/offers.ts';

/** A mend whose digits all move by one amount is easy to follow, and a long one has most to show. */
function appealOf({ moves }: Offer): number {
  return new Set(moves.map(({ by }) => Math.abs(by))).size === 1 ? moves.length : 0;
}

/** The mend that is offered unasked, then the rest if they are wanted. */
export function offersOf(mends: Offers | undefined, wantsAll: boolean): Offer[] {
  const ranked = (mends?.found ?? []).toSorted((a, b) => appealOf(b) - appealOf(a));
  return wantsAll ? ranked : ranked.slice(0, 1);
}
