/** A variable's number, from 1, says that it is true. Its negative says that it is false. */
export type Literal = number;

/** At least one of its literals must hold. */
export type Clause = readonly Literal[];

/** Plain data, in conjunctive normal form: every clause must hold. */
export interface Formula {
  readonly variables: number;
  readonly clauses: readonly Clause[];
}
