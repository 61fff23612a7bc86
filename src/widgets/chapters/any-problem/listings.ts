import type { ArcLine } from '../../../lib/studies/any-problem/arc-story.ts';
import type { CutsetLine } from '../../../lib/studies/any-problem/cutset-story.ts';
import type { RepairLine } from '../../../lib/studies/any-problem/repair-story.ts';
import type { SearchLine } from '../../../lib/studies/any-problem/search-story.ts';
import { listingOf, type Listing } from '../../kit/source/listing.ts';

export async function ac3Listing(): Promise<Listing<ArcLine>> {
  return listingOf((await import('../../../lib/csp/ac3.ts?raw')).default, {
    file: 'csp/ac3.ts',
    regions: ['loop'],
    omits: /yield .*;/g,
    marks: {
      loop: 'while (',
      unchanged: 'continue;',
      wake: 'queue.add(',
      empty: 'return;',
    },
  });
}

export async function backtrackListing(): Promise<Listing<SearchLine>> {
  return listingOf((await import('../../../lib/csp/backtrack.ts?raw')).default, {
    file: 'csp/backtrack.ts',
    regions: ['search'],
    marks: {
      visit: 'yield node',
      assign: 'this.assign(',
      fail: 'node.failure',
      solution: 'isSolution(',
    },
  });
}

export async function treeSolverListing(): Promise<Listing<CutsetLine>> {
  return listingOf((await import('../../../lib/csp/tree-solver.ts?raw')).default, {
    file: 'csp/tree-solver.ts',
    regions: ['passes'],
    marks: { up: 'lost: revise(', empty: 'length === 0', down: 'domains[variable] =' },
  });
}

export async function minConflictsListing(): Promise<Listing<RepairLine>> {
  return listingOf((await import('../../../lib/csp/min-conflicts.ts?raw')).default, {
    file: 'csp/min-conflicts.ts',
    regions: ['loop'],
    omits: /(yield|const before) .*;/g,
    marks: { loop: 'while (', move: 'pick(best)' },
  });
}
