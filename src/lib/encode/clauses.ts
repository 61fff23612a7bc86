import { DIGITS, digitsOf, has, total, type DigitSet } from '../digits/digit-set.ts';
import { groupsOf, setsOf, type Group, type Puzzle } from '../puzzle/model.ts';
import { checkFormulaSize } from '../sat/check.ts';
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

const setsUsedBy = (group: Group): readonly DigitSet[] =>
  group.clue === null ? [] : setsOf(group);

/** Counted without being made, since one very long run has more than can be held. */
export function countClauses(puzzle: Puzzle): number {
  const pairs = (count: number): number => (count * (count - 1)) / 2;
  const ofCells = puzzle.cells.map(({ given }) => 1 + pairs(9) + (given === null ? 0 : 1));
  const ofGroups = groupsOf(puzzle).map((group) => {
    const { length } = group.cells;
    const ofSets = 1 + 9 * length + setsUsedBy(group).length * (length + (9 - length) * length);
    return 9 * pairs(length) + (group.clue === null ? 0 : ofSets);
  });
  return total(ofCells) + total(ofGroups);
}

/** What each variable says, from the first. Throws a `RangeError` if the formula would be too large. */
export function statementsOf(puzzle: Puzzle): Statement[] {
  checkFormulaSize('clauses', countClauses(puzzle));
  const statements = [
    ...puzzle.cells.flatMap((_, cell) => DIGITS.map((digit) => ({ cell, digit }))),
    ...groupsOf(puzzle).flatMap((own, group) => setsUsedBy(own).map((set) => ({ group, set }))),
  ];
  checkFormulaSize('variables', statements.length);
  return statements;
}

/** All the clauses in order, one rule's at a time. */
export function* clausesByOrigin(puzzle: Puzzle): Generator<[Origin, Clause[]]> {
  for (const [cell, { given }] of puzzle.cells.entries()) {
    const digits = DIGITS.map((digit) => holds(cell, digit));
    yield [{ kind: 'some-digit' }, [digits]];
    yield [{ kind: 'one-digit' }, atMostOne(digits)];
    if (given !== null) yield [{ kind: 'given' }, [[holds(cell, given)]]];
  }
  let variables = 9 * puzzle.cells.length;
  for (const [group, own] of groupsOf(puzzle).entries()) {
    const uses = new Map(setsUsedBy(own).map((set) => [set, ++variables]));
    for (const [kind, clauses] of clausesOfGroup(own, uses)) yield [{ kind, group }, clauses];
  }
}

/**
 * A puzzle as clauses. The digits decide the sets, so its models match the solutions one to one.
 * Throws a `RangeError` if it would be too large.
 */
export function encodeAsClauses(puzzle: Puzzle): ClauseEncoding {
  const statements = statementsOf(puzzle);
  const clauses: Clause[] = [];
  const origins: Origin[] = [];
  for (const [origin, written] of clausesByOrigin(puzzle)) {
    for (const clause of written) {
      clauses.push(clause);
      origins.push(origin);
    }
  }
  return { variables: statements.length, clauses, statements, origins };
}
