import { quickRelationOf } from '../../csp/network.ts';
import { scopeOf, type Expression, type Variable } from '../../csp/problem.ts';

export const MAX_VALUES = 10_000;
export const MAX_VALUES_IN_ALL = 1_000_000;
/** How deep brackets and operators may nest, since everything that walks an expression recurses. */
export const MAX_DEPTH = 200;
const MAX_COMBINATIONS = 1_000_000;

export const withCommas = (number: number): string =>
  String(number).replace(/\B(?=(\d{3})+$)/g, ',');

/** Whether finding a constraint's supports would mean trying too many combinations. */
export function isTooWide(expression: Expression, variables: readonly Variable[]): boolean {
  const combinations = scopeOf(expression).reduce(
    (product, variable) => product * variables[variable].values.length,
    1,
  );
  return combinations > MAX_COMBINATIONS && !quickRelationOf(expression);
}
