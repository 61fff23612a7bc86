import { ALL_DIGITS, only, type DigitSet } from '../../digits/digit-set.ts';
import { encodeAsClauses, type ClauseEncoding, type Statement } from '../../encode/clauses.ts';
import { groupAt, type Puzzle } from '../../puzzle/model.ts';
import type { Literal } from '../../sat/formula.ts';

/** A puzzle with its clauses, which is all that it takes to put a literal into words. */
export interface Encoded extends ClauseEncoding {
  readonly puzzle: Puzzle;
}

export const encoded = (puzzle: Puzzle): Encoded => ({ ...encodeAsClauses(puzzle), puzzle });

export const statementOf = ({ statements }: Encoded, literal: Literal): Statement =>
  statements[Math.abs(literal) - 1];

/** The cells that a literal speaks of. */
export function cellsOf(encoding: Encoded, literal: Literal): readonly number[] {
  const statement = statementOf(encoding, literal);
  return 'cell' in statement ? [statement.cell] : groupAt(encoding.puzzle, statement.group).cells;
}

/** The digit that these literals put in each cell, if any. */
export function digitsIn(encoding: Encoded, literals: readonly Literal[]): (number | null)[] {
  const digits: (number | null)[] = encoding.puzzle.cells.map(() => null);
  for (const literal of literals) {
    const statement = statementOf(encoding, literal);
    if (literal > 0 && 'cell' in statement) digits[statement.cell] ??= statement.digit;
  }
  return digits;
}

/** The digits that these literals leave to each cell. */
export function candidatesIn(encoding: Encoded, literals: readonly Literal[]): DigitSet[] {
  const candidates = digitsIn(encoding, literals).map((digit) =>
    digit === null ? ALL_DIGITS : only(digit),
  );
  for (const literal of literals) {
    const statement = statementOf(encoding, literal);
    if (literal < 0 && 'cell' in statement) candidates[statement.cell] &= ~only(statement.digit);
  }
  return candidates;
}
