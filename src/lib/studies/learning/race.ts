import { DIGITS } from '../../digits/digit-set.ts';
import { encodeAsClauses, holds } from '../../encode/clauses.ts';
import { numeral } from '../../narration/words/numbers.ts';
import type { Puzzle, Solution } from '../../puzzle/model.ts';
import type { Formula, Literal } from '../../sat/formula.ts';
import { clauseTree, type ClauseTree } from './tree.ts';

/** One formula, solved without learning and with it. */
export interface Race {
  readonly variables: number;
  readonly clauses: number;
  readonly plain: ClauseTree<object>;
  readonly learning: ClauseTree<object>;
}

export function race(given: Puzzle | Formula): Race {
  const formula = 'clauses' in given ? given : encodeAsClauses(given);
  const [plain, learning] = [false, true].map((learns) => clauseTree(formula, learns, () => ({})));
  return { variables: formula.variables, clauses: formula.clauses.length, plain, learning };
}

/** Whichever search finished has the answer. */
export const winnerOf = ({ plain, learning }: Race): ClauseTree<object> =>
  learning.status === 'unfinished' ? plain : learning;

export const STATUS_TITLES = {
  satisfiable: 'Satisfiable',
  unsatisfiable: 'Unsatisfiable',
  unfinished: 'Not finished',
} as const;

/** In figures, since they are there to be compared. */
const tally = (count: number, noun: string): string =>
  `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;

export function describeRace({ variables, clauses, plain, learning }: Race): string {
  const size = `With ${tally(variables, 'variable')} and ${tally(clauses, 'clause')}`;
  if (plain.status === 'unfinished' && learning.status === 'unfinished')
    return `${size}, both searches were stopped at ${numeral(plain.conflicts)} conflicts.`;
  const effort = ({ status, conflicts }: ClauseTree<object>): string =>
    `${status === 'unfinished' ? 'was stopped at' : 'meets'} ${tally(conflicts, 'conflict')}`;
  return `${size}, plain backtracking ${effort(plain)}, and learning ${effort(learning)}.`;
}

/** The sandbox's first text. */
export const SAMPLE_DIMACS = `c If 1 is true, so is 5. Then 6 and 7
c have no way out, whatever 2, 3 and 4 are.
p cnf 7 6
1 2 3 4 0
-1 5 0
-5 6 7 0
-5 6 -7 0
-5 -6 7 0
-5 -6 -7 0
`;

/** The digits of a model of a puzzle's clauses. Null if there is no model. */
export function answerIn({ cells }: Puzzle, model: readonly Literal[]): Solution | null {
  if (model.length === 0) return null;
  return cells.map(
    (_, cell) => DIGITS.find((digit) => model[holds(cell, digit) - 1] > 0) as number,
  );
}
