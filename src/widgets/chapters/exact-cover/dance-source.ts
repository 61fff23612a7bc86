import type { DanceMoment } from '../../../lib/xcc/dance.ts';
import type { Listing } from '../../kit/source/listing.ts';

/** Each is shown whole, so the code goes from one to another as a debugger would. */
export type Routine = 'search' | 'cover' | 'uncover' | 'purify' | 'unpurify';

export type DanceListings = Readonly<Record<Routine, Listing>>;

/** Where the program stands at a moment: the routine, and the marks of its lines. */
export function placeInSource({ event, stack }: DanceMoment): [Routine, string[]] {
  const { type } = event;
  switch (type) {
    case 'out':
    case 'in': {
      const isPurifying = stack.findLast((deed) => 'item' in deed)?.verb === 'purify';
      const verb = isPurifying ? 'purify' : 'cover';
      return [type === 'out' ? verb : `un${verb}`, ['above', 'below']];
    }
    case 'cover':
    case 'covered':
      return ['cover', ['walk']];
    case 'purify':
    case 'purified':
      return ['purify', ['tick', 'hide']];
    case 'uncovered':
      return ['uncover', ['relink']];
    case 'unpurified':
      return ['unpurify', ['untick', 'unhide']];
    case 'taken':
      return ['search', ['take']];
    case 'cut':
      return ['search', []];
    default:
      return ['search', [type]];
  }
}
