import { searchLinks } from './algorithm-c.ts';
import { WatchedLinks, type DanceMoment, type LinksState, type Watcher } from './dance.ts';
import type { CoverProblem } from './problem.ts';

/** A small matrix can have a long search. */
const MOST_MOMENTS = 5000;

function watchSearch(problem: CoverProblem, most: number, watcher: Watcher): void {
  const links = new WatchedLinks(problem, watcher);
  links.note({ type: 'start' });
  searchLinks(links, {
    // Each option taken makes several moments, so this runs out only after the last that is wanted.
    budget: most,
    keepsCovers: false,
    observer(event) {
      if (event.type === 'cover') links.note({ type: 'found' });
      if (event.type === 'choose')
        links.note({ type: event.options > 0 ? 'choose' : 'stuck', item: event.item + 1 });
    },
  });
  links.note({ type: 'end' });
}

/** Algorithm C's search, move by move. If that is too long, its last moment says that it was cut. */
export function recordDance(problem: CoverProblem, most: number = MOST_MOMENTS): DanceMoment[] {
  const moments: DanceMoment[] = [];
  watchSearch(problem, most + 1, (moment) => {
    if (moments.length < most) moments.push(moment);
    else if (moments.length === most)
      moments.push(moment.event.type === 'end' ? moment : { ...moment, event: { type: 'cut' } });
  });
  return moments;
}

/** The links at one moment of the record. To search again costs less than to keep a copy for each. */
export function linksAt(problem: CoverProblem, time: number): LinksState {
  let [now, state]: [number, LinksState] = [0, { nodes: [], lengths: [] }];
  watchSearch(problem, time + 1, (_, links) => {
    if (now++ !== time) return;
    const nodes = links.snapshot();
    const heads = nodes.filter(({ option }) => option === null);
    state = { nodes, lengths: heads.map(({ item }) => links.lengthOf(item)) };
  });
  return state;
}
