/** A variable's number, from 1, says that it is true. Its negative says that it is false. */
export type Literal = number;

/** At least one of its literals must hold. */
export type Clause = readonly Literal[];

/** Plain data, in conjunctive normal form: every clause must hold. */
export interface Formula {
  readonly variables: number;
  readonly clauses: readonly Clause[];
}

/** The largest formula that is read, written or solved. A Kakuro needs about 120 clauses for each cell. */
export const MAX_FORMULA = { variables: 250_000, clauses: 1_500_000 } as const;
