import type { ConstraintProblem, Expression, Variable } from '../../csp/problem.ts';
import { writeExpression, writeValues, type Dialect } from './write-expression.ts';

/** MiniZinc's keywords and library names are all words in lower case, so these cannot clash. */
const SAFE_NAME = /^([A-Z]\w*|[a-z](\d\w*)?)$/;

const identifier = (prefix: string, text: string, index: number): string =>
  /^\w+$/.test(text) ? `${prefix}_${text}` : `${prefix}${index + 1}_`;

const quoted = (text: string): string =>
  `"${text.replace(/["\\]/g, '\\$&').replace(/\p{Cc}/gu, ' ')}"`;

function divisorsIn(expression: Expression): Expression[] {
  if (!('operator' in expression)) return [];
  const { operator, operands } = expression;
  const inner = operands.flatMap(divisorsIn);
  return operator === 'div' || operator === 'mod' ? [...inner, operands[1]] : inner;
}

/** Says outright that a comparison divides by no zero. MiniZinc 2.6 forgets to when it simplifies a product. */
function guarded(truth: Expression): Expression {
  if ('operator' in truth && ['and', 'or', 'not'].includes(truth.operator))
    return { ...truth, operands: truth.operands.map(guarded) };
  return divisorsIn(truth)
    .filter((divisor) => !('value' in divisor) || divisor.value === 0)
    .map((divisor): Expression => ({ operator: '!=', operands: [divisor, { value: 0 }] }))
    .reduce((all, guard) => ({ operator: 'and', operands: [all, guard] }), truth);
}

const hasWords = ({ values }: Variable): boolean => typeof values[0] === 'string';

/** A whole model, which prints each solution with the problem's own names and words. */
export function writeMiniZinc({ variables, constraints }: ConstraintProblem): string {
  const names = variables.map(({ name }, index) =>
    SAFE_NAME.test(name) ? name : identifier('var', name, index),
  );
  // Words are numbered as they are met. An enum could not be shared by variables with different words.
  const words = new Map<string, string>();
  function word(text: string): string {
    if (!words.has(text)) words.set(text, identifier('word', text, words.size));
    return words.get(text) as string;
  }
  const dialect: Dialect = {
    name: (variable) => names[variable],
    word,
    different: (operands) => `all_different([${operands}])`,
    and: '/\\',
    or: '\\/',
  };

  const declarations = variables.map(({ values }, index) => {
    const pieces = writeValues(values, word);
    const ranges = pieces.filter((piece) => piece.includes('..'));
    const singles = pieces.filter((piece) => !piece.includes('..'));
    const sets = values.length > 0 && singles.length === 0 ? [] : [`{${singles.join(', ')}}`];
    return `var ${[...ranges, ...sets].join(' union ')}: ${names[index]};`;
  });
  const rules = constraints.map(
    ({ expression }) => `constraint ${writeExpression(guarded(expression), dialect)};`,
  );
  const outputs = variables.map((variable, index) => {
    const shown = hasWords(variable) ? `words[fix(${names[index]})]` : `show(${names[index]})`;
    return `  ${quoted(`${variable.name} = `)}, ${shown}, "\\n",`;
  });
  const key = [
    ...Array.from(words.values(), (name, index) => `int: ${name} = ${index + 1};`),
    `array[int] of string: words = [${Array.from(words.keys(), quoted).join(', ')}];`,
  ];
  return [
    ['include "all_different.mzn";'],
    words.size > 0 ? key : [],
    declarations,
    rules,
    ['solve satisfy;'],
    ['output [', ...outputs, '];\n'],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
