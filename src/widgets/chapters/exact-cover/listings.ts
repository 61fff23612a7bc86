import algorithmC from '../../../lib/xcc/algorithm-c.ts?raw';
import links from '../../../lib/xcc/links.ts?raw';
import ring from '../../../lib/xcc/ring.ts?raw';
import { listingOf, type Listing } from '../../kit/source/listing.ts';
import type { DanceListings } from './dance-source.ts';

const REPORTS = /(observer|this\.moved)\?\.\(.*/g;
const WRITES = { above: 'nodes[above + DOWN] =', below: 'nodes[below + UP] =' };

function ofLinks(regions: string[], marks: Record<string, string>): Listing {
  return listingOf(links, {
    file: 'xcc/links.ts',
    regions,
    marks: { ...marks, ...WRITES },
    omits: REPORTS,
  });
}

export const DANCE_LISTINGS: DanceListings = {
  search: listingOf(algorithmC, {
    file: 'xcc/algorithm-c.ts',
    regions: ['steps', 'loop'],
    marks: {
      start: 'for (let node',
      choose: 'links.scarcestItem()',
      stuck: 'links.lengthOf(item) === 0',
      found: 'found++',
      take: 'links.take(',
      untaken: 'links.untake(',
      end: 'return { covers',
    },
    omits: REPORTS,
  }),
  cover: ofLinks(['cover', 'hide'], { walk: 'this.#hide(' }),
  uncover: ofLinks(['uncover', 'unhide'], { relink: 'relink(' }),
  purify: ofLinks(['purify', 'hide'], { tick: '= AGREED', hide: 'this.#hide(' }),
  unpurify: ofLinks(['unpurify', 'unhide'], { untick: '=== AGREED', unhide: 'this.#unhide(' }),
};

export const LIST_LISTING: Listing = listingOf(ring, {
  file: 'xcc/ring.ts',
  regions: ['dance'],
  marks: {
    outForwards: '= next[node]',
    outBackwards: '= previous[node]',
    inForwards: 'next[previous[node]] = node',
    inBackwards: 'previous[next[node]] = node',
  },
});
