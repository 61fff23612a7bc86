import { digitsOf } from '../digits/digit-set.ts';
import { groupAt, isRun, type Group, type Puzzle } from '../puzzle/model.ts';
import { clausesByOrigin, countClauses, holds, statementsOf } from './clauses.ts';

function nameOf(group: Group): string {
  if (isRun(group)) return `${group.kind} from r${group.row}c${group.col}`;
  // A line break of any kind would end the comment.
  return `cage ${group.name.replace(/[\p{Cc}\p{Z}]/gu, '_')}`;
}

/** The text in small pieces, so that a page can stop between them. */
export function* dimacsPieces(puzzle: Puzzle): Generator<string> {
  const statements = statementsOf(puzzle);
  const key = [
    `A ${puzzle.rows} by ${puzzle.cols} Kakuro. Its models match its solutions one to one.`,
    'Variable 9i + d says that white cell i, from 0 in reading order, holds the digit d.',
    'r2c3 is row 2, column 3. The clue border is row 0 and column 0.',
    ...puzzle.cells.map(
      ({ row, col }, cell) => `${holds(cell, 1)} to ${holds(cell, 9)}: r${row}c${col} holds 1 to 9`,
    ),
    'Each later variable says that a run or cage uses one set of digits.',
    ...statements.flatMap((said, place) =>
      'set' in said
        ? `${place + 1}: ${nameOf(groupAt(puzzle, said.group))} uses ${digitsOf(said.set).join(' ')}`
        : [],
    ),
  ];
  yield key.map((line) => `c ${line}\n`).join('');
  yield `p cnf ${statements.length} ${countClauses(puzzle)}\n`;
  for (const [, clauses] of clausesByOrigin(puzzle))
    yield clauses.map((clause) => `${[...clause, 0].join(' ')}\n`).join('');
}

/** DIMACS CNF, with a key to every variable in its comments. Throws a `RangeError` if it is too large. */
export function writeDimacs(puzzle: Puzzle): string {
  return [...dimacsPieces(puzzle)].join('');
}
