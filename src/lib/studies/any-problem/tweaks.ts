import type { Guess } from '../../csp/backtrack.ts';
import type { Assignment, ConstraintProblem, Expression } from '../../csp/problem.ts';

/** What a reader has done to a problem. */
export interface Tweaks {
  /** Values that variables have been given, in the order of giving. */
  readonly given: readonly Guess[];
  readonly dropped: readonly number[];
}

export const NO_TWEAKS: Tweaks = { given: [], dropped: [] };

const ALWAYS: Expression = { operator: '=', operands: [{ value: 0 }, { value: 0 }] };

/** A dropped constraint keeps its place, so that the others keep their numbers. */
export function tweaked(
  { variables, constraints }: ConstraintProblem,
  { given, dropped }: Tweaks,
): ConstraintProblem {
  return {
    variables: variables.map((own, index) => {
      const guess = given.find(({ variable }) => variable === index);
      return guess ? { ...own, values: [guess.value] } : own;
    }),
    constraints: constraints.map((own, index) =>
      dropped.includes(index) ? { ...own, expression: ALWAYS } : own,
    ),
  };
}

/** A variable that starts with one value, as a Sudoku's clue does, counts as assigned. */
export function givenValues({ variables }: ConstraintProblem): Assignment {
  return variables.map(({ values }) => (values.length === 1 ? values[0] : undefined));
}

export function areGuessesIn({ variables }: ConstraintProblem, guesses: readonly Guess[]): boolean {
  return (
    new Set(guesses.map(({ variable }) => variable)).size === guesses.length &&
    guesses.every(({ variable, value }) => variables[variable]?.values.includes(value))
  );
}
