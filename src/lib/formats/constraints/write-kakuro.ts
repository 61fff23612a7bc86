import { MAX_VARIABLES } from '../../csp/check.ts';
import { ALL_DIGITS, digitsOf, productOf, unionOf } from '../../digits/digit-set.ts';
import { setsOfLength } from '../../digits/sum-table.ts';
import { groupsOf, isRun, setsOf, type Group, type Puzzle } from '../../puzzle/model.ts';
import { writeValues } from './write-expression.ts';

/** A product of more digits than this has too many combinations to be one constraint. */
const WIDEST_PRODUCT = 6;
const PART = 3;

/** A wide product is made of parts, each a variable that its cells settle, so no solution is counted twice. */
function productLines(cells: readonly string[], clue: number, prefix: string): string[] {
  if (cells.length <= WIDEST_PRODUCT) return [`${cells.join(' * ')} = ${clue}`];
  const parts = Array.from({ length: Math.ceil(cells.length / PART) }, (_, index) => ({
    name: `${prefix}_${index + 1}`,
    factors: cells.slice(index * PART, (index + 1) * PART),
  }));
  return [
    ...parts.flatMap(({ name, factors }) => {
      const products = setsOfLength(factors.length)
        .map(productOf)
        .filter((product) => clue % product === 0);
      const values = [...new Set(products)].sort((a, b) => a - b);
      return [`${name} : ${values.join(' ')}`, `${factors.join(' * ')} = ${name}`];
    }),
    `${parts.map(({ name }) => name).join(' * ')} = ${clue}`,
  ];
}

function linesFor(group: Group, names: readonly string[], cage: number): string[] {
  const { kind, clue } = group;
  const cells = group.cells.map((cell) => names[cell]);
  const title = isRun(group)
    ? `# ${kind} from row ${group.row}, column ${group.col}`
    : `# cage ${group.name}`;
  const different = cells.length > 1 ? [`different(${cells.join(', ')})`] : [];
  if (clue === null) return cells.length > 1 ? [title, ...different] : [];
  if (!Number.isSafeInteger(2 * clue) || (kind === 'product' && setsOf(group).length === 0))
    return [title, `0 = 1 # no ${cells.length} different digits make ${clue}`];
  const total =
    kind === 'product'
      ? productLines(cells, clue, `part${cage}`)
      : [`${cells.join(' + ')} = ${clue}`];
  return [title, ...different, ...total];
}

/** Apart, a sum and a `different` cannot see that 4 in two cells has no 2, and a search takes far longer. */
function startingDigits(puzzle: Puzzle): (readonly number[])[] {
  const usable = puzzle.cells.map(() => ALL_DIGITS);
  for (const group of groupsOf(puzzle)) {
    const digits = unionOf(setsOf(group));
    for (const cell of group.cells) usable[cell] &= digits;
  }
  // A variable must have values. The constraints still show that none fits.
  return usable.map((digits) => digitsOf(digits || ALL_DIGITS));
}

/** A Kakuro as a constraint problem, whose first variables are its cells in reading order. */
export function writeAsConstraints(puzzle: Puzzle): string {
  const { rows, cols, cells, runs } = puzzle;
  const names = cells.map(({ row, col }) => `r${row}c${col}`);
  const rules = groupsOf(puzzle).flatMap((group, index) =>
    linesFor(group, names, index - runs.length + 1),
  );
  const variables = cells.length + rules.filter((line) => /^part\w+ :/.test(line)).length;
  if (variables > MAX_VARIABLES)
    throw new RangeError(
      `A constraint problem has at most ${MAX_VARIABLES} variables, and this puzzle needs ${variables}.`,
    );
  return [
    `# A ${rows} by ${cols} Kakuro, with a variable for each white square.`,
    '# Each starts with the digits that its clues can use.',
    ...startingDigits(puzzle).map(
      (digits, cell) => `${names[cell]} : ${writeValues(digits, String).join(' ')}`,
    ),
    ...cells.flatMap(({ given }, cell) =>
      given === null ? [] : [`${names[cell]} = ${given} # given`],
    ),
    ...rules,
    '',
  ].join('\n');
}
