import type { Clue } from '../../../lib/digits/clue.ts';
import { MAX_LENGTH, MAX_SUM, sumRange } from '../../../lib/digits/sum-table.ts';
import type { Entry } from '../../kit/catalogue/entry.ts';
import { flag, whole } from '../../kit/catalogue/fields.ts';
import type { SetsState } from './SetsOfClue.view.tsx';

/** The parts of an entry for `SetsOfClue`. A clicker visits the ends and the middle of the range. */
export const DIALLED: Pick<
  Entry<Clue, SetsState>,
  'start' | 'schema' | 'clicker' | 'unanswered'
> = {
  unanswered: { isCovered: true },
  start: ({ sum, length }) => ({ sum, length, isCovered: false }),
  schema: () => ({ sum: whole(1, MAX_SUM + 1), length: whole(2, MAX_LENGTH), isCovered: flag }),
  clicker(way, { sum, length, isCovered }) {
    if (isCovered) return way === 'forward' ? { isCovered: false } : null;
    const { least, most } = sumRange(length);
    const middle = Math.floor((least + most) / 2);
    const stops = [least, least + 1, least + 2, middle, most - 1, most, most + 1].filter(
      (stop) => stop <= most + 1,
    );
    const ahead = stops.filter((stop) => (way === 'forward' ? stop > sum : stop < sum));
    if (ahead.length === 0) return null;
    return { sum: way === 'forward' ? Math.min(...ahead) : Math.max(...ahead) };
  },
};
