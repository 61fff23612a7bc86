import type { SearchRecord } from '../../../lib/search/search-record.ts';

/** The lines of the search at which a step of the tree can stand: one for each outcome of a node, and its two ends. */
export const SEARCH_MARKS = {
  stalled: 'choices.push(',
  solved: 'solutions.push(',
  contradiction: 'engine.settle()',
  finished: 'finished: true',
  gaveUp: 'finished: false',
} as const;

export type SearchMark = keyof typeof SEARCH_MARKS;

export function searchMarkAt({ nodes, finished }: SearchRecord, step: number): SearchMark {
  return nodes.at(step)?.outcome ?? (finished ? 'finished' : 'gaveUp');
}
