import { checkProblem } from '../../csp/check.ts';
import type { ConstraintProblem } from '../../csp/problem.ts';
import { attempt, PuzzleError } from '../source.ts';
import { parseConstraints } from './parse.ts';
import { isWord } from './tokens.ts';
import { writeExpression, writeValues, type Dialect } from './write-expression.ts';
import { writeMiniZinc } from './write-minizinc.ts';

function dialectOf({ variables }: ConstraintProblem): Dialect {
  const names = new Set(variables.map(({ name }) => name));
  return {
    name: (variable) => variables[variable].name,
    word(word, isAlone) {
      if (isWord(word) && !names.has(word) && !isAlone) return word;
      return word.includes('"') ? `'${word}'` : `"${word}"`;
    },
    different: (operands) => `different(${operands})`,
    and: 'and',
    or: 'or',
  };
}

/** Neighbours with the same values share a line. */
function declarationsOf({ variables }: ConstraintProblem, dialect: Dialect): string[] {
  const lines: { names: string[]; listed: string }[] = [];
  for (const { name, values } of variables) {
    const listed = writeValues(values, (word) => dialect.word(word, false)).join(' ');
    const last = lines.at(-1);
    if (last?.listed === listed) last.names.push(name);
    else lines.push({ names: [name], listed });
  }
  return lines.map(({ names, listed }) => `${names.join(' ')} : ${listed}`);
}

const variablesOf = ({ variables }: ConstraintProblem): string =>
  JSON.stringify(variables.map(({ name, values }) => [name, values]));

function writeText(problem: ConstraintProblem): string {
  const dialect = dialectOf(problem);
  const declarations = declarationsOf(problem, dialect);
  const textOf = (lines: readonly string[]): string => [...declarations, ...lines, ''].join('\n');
  const spelt = ({ constraints }: ConstraintProblem): string[] =>
    constraints.map(({ expression }) => writeExpression(expression, dialect));
  const plain = textOf(spelt(problem));
  // The author's own spelling is kept, unless it says something else, as it may in a problem built by hand.
  const typed = textOf(problem.constraints.map(({ text }) => text));
  let read = attempt(() => parseConstraints(typed));
  const isFaithful = !(read instanceof PuzzleError) && textOf(spelt(read)) === plain;
  if (!isFaithful) read = attempt(() => parseConstraints(plain));
  if (read instanceof PuzzleError)
    throw new RangeError(`Text cannot hold this problem, as it would not be read. ${read.message}`);
  if (variablesOf(read) !== variablesOf(problem))
    throw new RangeError(
      'Text cannot hold this problem: a name or a word would be read as another.',
    );
  return isFaithful ? typed : plain;
}

const WRITERS = { text: writeText, minizinc: writeMiniZinc };

export type ConstraintFormat = keyof typeof WRITERS;

/** Throws a `RangeError` if the format cannot hold the problem. */
export function formatConstraints(
  problem: ConstraintProblem,
  format: ConstraintFormat = 'text',
): string {
  checkProblem(problem);
  if (Object.hasOwn(WRITERS, format)) return WRITERS[format](problem);
  throw new RangeError(`The format must be text or minizinc, not '${String(format)}'.`);
}
