import type { Verdict } from '../../search/verdict.ts';

export const VERDICT_TITLES: Readonly<Record<Verdict['kind'], string>> = {
  none: 'No solution',
  one: 'Exactly one solution',
  several: 'Several solutions',
  unfinished: 'Not finished',
};
