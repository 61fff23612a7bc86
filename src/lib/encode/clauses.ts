import { DIGITS, digitsOf, has, type DigitSet } from '../digits/digit-set.ts';
import { groupsOf, setsOf, type Group, type Puzzle } from '../puzzle/model.ts';
import type { Clause, Formula, Literal } from '../sat/formula.ts';

/** In the order that they are written. */
export const CLAUSE_KINDS = [
  'some-digit',
  'one-digit',
  'no-repeat',
  'some-set',
  'needs-set',
  'needs-digit',
  'no-other',
  'given',
] as const;
export type ClauseKind = (typeof CLAUSE_KINDS)[number];

/** What a variable says: that a cell holds a digit, or that a group uses a set. */
export type Statement =
  | { readonly cell: number; readonly digit: number }
  | { readonly group: number; readonly set: DigitSet };

/** Which rule a clause comes from. One about a single cell has no group. */
export interface Origin {
  readonly kind: ClauseKind;
  readonly group?: number;
}

export interface ClauseEncoding extends Formula {
  /** For each variable, from the first. */
  readonly statements: readonly Statement[];
  /** For each clause. */
  readonly origins: readonly Origin[];
}

/** The variable which says that a cell holds a digit. */
export const holds = (cell: number, digit: number): Literal => 9 * cell + digit;

/** The clauses which say that at most one of these literals is true. */
function atMostOne(literals: readonly Literal[]): Clause[] {
  return literals.flatMap((first, place) =>
    literals.slice(place + 1).map((second) => [-first, -second]),
  );
}

/** `uses` gives the variable of each of the group's sets. A run with no clue has none, since only its digits' differing matters. */
function clausesOfGroup(
  { cells, clue }: Group,
  uses: ReadonlyMap<DigitSet, Literal>,
): [ClauseKind, Clause[]][] {
  const places = (digit: number): Literal[] => cells.map((cell) => holds(cell, digit));
  const differing = DIGITS.flatMap((digit) => atMostOne(places(digit)));
  if (clue === null) return [['no-repeat', differing]];
  const sets = [...uses];
  const setsWith = (digit: number): Literal[] =>
    sets.filter(([set]) => has(set, digit)).map(([, used]) => used);
  return [
    ['no-repeat', differing],
    ['some-set', [[...uses.values()]]],
    [
      'needs-set',
      cells.flatMap((cell) => DIGITS.map((digit) => [-holds(cell, digit), ...setsWith(digit)])),
    ],
    [
      'needs-digit',
      sets.flatMap(([set, used]) => digitsOf(set).map((digit) => [-used, ...places(digit)])),
    ],
    [
      'no-other',
      sets.flatMap(([set, used]) =>
        DIGITS.filter((digit) => !has(set, digit))
          .flatMap(places)
          .map((place) => [-used, -place]),
      ),
    ],
  ];
}

/** A puzzle as clauses. The digits decide the sets, so its models match the solutions one to one. */
export function encodeAsClauses(puzzle: Puzzle): ClauseEncoding {
  const statements: Statement[] = puzzle.cells.flatMap((_, cell) =>
    DIGITS.map((digit) => ({ cell, digit })),
  );
  const clauses: Clause[] = [];
  const origins: Origin[] = [];
  function write(origin: Origin, written: readonly Clause[]): void {
    for (const clause of written) {
      clauses.push(clause);
      origins.push(origin);
    }
  }
  puzzle.cells.forEach(({ given }, cell) => {
    const digits = DIGITS.map((digit) => holds(cell, digit));
    write({ kind: 'some-digit' }, [digits]);
    write({ kind: 'one-digit' }, atMostOne(digits));
    if (given !== null) write({ kind: 'given' }, [[holds(cell, given)]]);
  });
  groupsOf(puzzle).forEach((own, group) => {
    const sets = own.clue === null ? [] : setsOf(own);
    const uses = new Map(sets.map((set) => [set, statements.push({ group, set })]));
    for (const [kind, written] of clausesOfGroup(own, uses)) write({ kind, group }, written);
  });
  return { variables: statements.length, clauses, statements, origins };
}
