export type Value = number | string;

export interface Variable {
  readonly name: string;
  /** Whole numbers or words, never both, each once, in the order that a search tries them. */
  readonly values: readonly Value[];
}

export const COMPARISONS = ['=', '!=', '<', '<=', '>', '>='] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** `negate`, `abs` and `not` take one operand, `different` takes any number, and the rest take two. */
export type Operator =
  | Comparison
  | '+'
  | '-'
  | '*'
  | 'div'
  | 'mod'
  | 'negate'
  | 'abs'
  | 'and'
  | 'or'
  | 'not'
  | 'different';

export type Expression =
  | { readonly value: Value }
  | { readonly variable: number }
  | { readonly operator: Operator; readonly operands: readonly Expression[] };

export interface Constraint {
  /** As it was written. */
  readonly text: string;
  readonly expression: Expression;
}

/** Plain data. Everything else refers to a variable or a constraint by its index here. */
export interface ConstraintProblem {
  readonly variables: readonly Variable[];
  readonly constraints: readonly Constraint[];
}

/** The values that each variable may still take. A domain is replaced, never changed, so copies are cheap. */
export type Domains = readonly (readonly Value[])[];

/** The value of each variable that has been given one. */
export type Assignment = readonly (Value | undefined)[];

export function startingDomains({ variables }: ConstraintProblem): (readonly Value[])[] {
  return variables.map(({ values }) => values);
}

/** The variables that an expression mentions, in order and once each. */
export function scopeOf(expression: Expression): number[] {
  const scope = new Set<number>();
  function visit(part: Expression): void {
    if ('variable' in part) scope.add(part.variable);
    else if ('operands' in part) part.operands.forEach(visit);
  }
  visit(expression);
  return [...scope];
}
