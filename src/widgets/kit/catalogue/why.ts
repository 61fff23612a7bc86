import * as v from 'valibot';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Question } from '../model/question.ts';
import { digit, indexOf, oneOf, type Field } from './fields.ts';

/** The field `why` of a figure that calls `useWhy`. It starts as null, or absent. */
export function why({ cells }: Puzzle): Field<Question | null | undefined> {
  return v.nullish(
    v.union([
      oneOf(['open', 'contradiction']),
      v.strictObject({ cell: indexOf(cells), digit: v.optional(digit) }),
    ]),
  );
}
