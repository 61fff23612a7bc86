import { digitsOf, setOf } from '../../digits/digit-set.ts';
import { setsOfLength, setsWithProduct } from '../../digits/sum-table.ts';
import type { Rule } from '../../propagate/rule.ts';
import { tracePropagation, type Trace } from '../../propagate/trace.ts';
import type { Group, Puzzle } from '../../puzzle/model.ts';
import type { Attempt } from '../exercise.ts';
import { readRevision } from './read.ts';
import { keptAt } from './runs.ts';

/** The exercise is about sums, so our exact rule takes the unclued runs and the products. */
export const hasSum = ({ clue, kind }: Pick<Group, 'clue' | 'kind'>): boolean =>
  clue !== null && kind !== 'product';

export function traceRule(attempt: Attempt, puzzle: Puzzle): Trace {
  const rule: Rule = (cells, clue, kind) => {
    if (hasSum({ clue, kind })) return readRevision(attempt(cells, clue), cells.length);
    const sets = clue === null ? setsOfLength(cells.length) : setsWithProduct(clue, cells.length);
    return keptAt('exact', { clue: 0, cells: cells.map(setOf) }, sets).map(digitsOf);
  };
  return tracePropagation(puzzle, { rule });
}
