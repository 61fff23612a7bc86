import type { Constraint, ConstraintProblem } from '../../csp/problem.ts';
import { checkLength } from '../limits.ts';
import { PuzzleError, START } from '../source.ts';
import { isDeclaration, readDeclarations, type Declarations } from './declarations.ts';
import { readExpression } from './expression.ts';
import { isTooWide } from './limits.ts';
import { tokenLines, type Line } from './tokens.ts';

const NOT_TEXT =
  'this is not plain text. Copy the problem and paste it, or save it as text in UTF-8.';
const NO_VARIABLES =
  'there are no variables. Start with names and their values, as in “X Y : 1..9”.';
const TOO_WIDE =
  'this constraint has more than a million combinations of values to try. Split it into several lines, with a new variable for a part of it if need be. A comparison of sums, such as “A + 2*B = C”, may be of any width, and so may a “different” that names each variable once.';

/** Dropping the `// 2` of `Y = X // 2` as a comment would change its meaning. */
function checkSlashes({ afterSlashes }: Line, { names }: Declarations): void {
  const divisor = afterSlashes?.text.match(
    /^[\s(-]*([\p{L}\d_]+)\s*(?:$|[-+*/=<>!≠≤≥)#;]|\s(?:and|or|div|mod)\s)/u,
  )?.[1];
  if (afterSlashes && divisor && (names.has(divisor) || /^\d+$/.test(divisor)))
    throw new PuzzleError(
      '“//” could be a division or a comment. Write “div” to divide, or # for a comment.',
      afterSlashes,
    );
}

function readConstraint(line: Line, declarations: Declarations): Constraint {
  checkSlashes(line, declarations);
  const expression = readExpression(line, declarations);
  if (isTooWide(expression, declarations.variables)) throw new PuzzleError(TOO_WIDE, line);
  return { text: line.text, expression };
}

/** Reads a constraint problem, or throws a `PuzzleError` with the line, column and cause. */
export function parseConstraints(text: string): ConstraintProblem {
  if (typeof text !== 'string') throw new TypeError('parseConstraints takes a string.');
  checkLength(text);
  if (text.includes('\0')) throw new PuzzleError(NOT_TEXT, START);
  const lines = tokenLines(text);
  const declarations = readDeclarations(lines.filter(isDeclaration));
  if (declarations.variables.length === 0) throw new PuzzleError(NO_VARIABLES, lines[0] ?? START);
  return {
    variables: declarations.variables,
    constraints: lines
      .filter((line) => !isDeclaration(line))
      .map((line) => readConstraint(line, declarations)),
  };
}
