import { DIGITS } from '../../digits/digit-set.ts';
import { encodeAsClauses, holds } from '../../encode/clauses.ts';
import { counted, numeral } from '../../narration/words/numbers.ts';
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

export function describeRace({ variables, clauses, plain, learning }: Race): string {
  const size = `With ${counted(variables, 'variable')} and ${counted(clauses, 'clause')}`;
  if (plain.status === 'unfinished' && learning.status === 'unfinished')
    return `${size}, both searches were stopped at ${numeral(plain.conflicts)} conflicts.`;
  const effort = ({ status, conflicts }: ClauseTree<object>): string =>
    `${status === 'unfinished' ? 'was stopped at' : 'meets'} ${counted(conflicts, 'conflict')}`;
  return `${size}, plain backtracking ${effort(plain)}, and learning ${effort(learning)}.`;
}

/** The sandbox's first text. */
export const SAMPLE_DIMACS = `c Four pigeons, three holes.
c Variable 3p + h: pigeon p (from 0) is in hole h.
p cnf 12 22
c Every pigeon has a hole.
1 2 3 0  4 5 6 0  7 8 9 0  10 11 12 0
c No two share hole 1, or hole 2, or hole 3.
${[1, 2, 3]
  .map((hole) =>
    [0, 3, 6, 9]
      .flatMap((one, index, all) =>
        all.slice(index + 1).map((other) => `-${one + hole} -${other + hole} 0`),
      )
      .join('  '),
  )
  .join('\n')}
`;

/** The digits of a model of a puzzle's clauses. Null if there is no model. */
export function answerIn({ cells }: Puzzle, model: readonly Literal[]): Solution | null {
  if (model.length === 0) return null;
  return cells.map(
    (_, cell) => DIGITS.find((digit) => model[holds(cell, digit) - 1] > 0) as number,
  );
}
