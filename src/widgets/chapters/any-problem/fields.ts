import * as v from 'valibot';
import type { Guess } from '../../../lib/csp/backtrack.ts';
import { INFERENCES } from '../../../lib/csp/inference.ts';
import { VALUE_ORDERS, VARIABLE_ORDERS, type Strategy } from '../../../lib/csp/ordering.ts';
import type { Move } from '../../../lib/studies/any-problem/arc-trace.ts';
import { areGuessesIn } from '../../../lib/studies/any-problem/tweaks.ts';
import type { Schema } from '../../kit/catalogue/entry.ts';
import {
  flag,
  listOf,
  oneOf,
  orNull,
  step,
  whole,
  type Field,
} from '../../kit/catalogue/fields.ts';
import {
  FEWEST_QUEENS,
  PROBLEM_LABELS,
  shownBy,
  type ProblemName,
  type ProblemProps,
  type ProblemState,
} from './state.ts';

const value = v.union([v.number(), v.string()]);
export const index = whole(0);
export const text = orNull(v.string());
export const guesses: Field<readonly Guess[]> = listOf(v.strictObject({ variable: index, value }));

export const moves: Field<readonly Move[]> = listOf(
  v.union([
    v.strictObject({ at: index, arc: index }),
    v.strictObject({ at: index, variable: index, kept: listOf(value), isSecond: flag }),
  ]),
);

export const strategy: Field<Strategy> = v.strictObject({
  inference: oneOf(INFERENCES),
  variableOrder: oneOf(VARIABLE_ORDERS),
  valueOrder: oneOf(VALUE_ORDERS),
});

export function problemFields({ mostQueens }: ProblemProps): Schema<ProblemState> {
  return {
    problem: oneOf(Object.keys(PROBLEM_LABELS) as ProblemName[]),
    queens: whole(FEWEST_QUEENS, mostQueens),
    text,
    step,
  };
}

interface Mentions {
  readonly given?: readonly Guess[];
  readonly guesses?: readonly Guess[];
  readonly dropped?: readonly number[];
  readonly away?: readonly number[] | null;
  readonly moves?: readonly Move[];
}

/** An entry's `conflict`: a state may name only what its problem has. */
export function strayMention(
  state: ProblemState & Mentions,
  { puzzle }: ProblemProps,
): string | null {
  const { problem } = shownBy(state, puzzle);
  const variables = [
    ...(state.away ?? []),
    ...(state.moves ?? []).flatMap((move) => ('variable' in move ? move.variable : [])),
  ];
  const fits =
    areGuessesIn(problem, state.given ?? state.guesses ?? []) &&
    variables.every((variable) => variable in problem.variables) &&
    (state.dropped ?? []).every((constraint) => constraint in problem.constraints);
  return fits
    ? null
    : 'It names a variable, a value or a constraint that its problem does not have.';
}
