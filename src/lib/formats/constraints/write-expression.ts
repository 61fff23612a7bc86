import type { Expression, Operator, Value } from '../../csp/problem.ts';

/** How one language spells the parts of a constraint. */
export interface Dialect {
  name(variable: number): string;
  /** `isAlone` if it is compared with no variable. */
  word(word: string, isAlone: boolean): string;
  different(operands: string): string;
  readonly and: string;
  readonly or: string;
}

const LEVELS: readonly (readonly Operator[])[] = [
  ['or'],
  ['and'],
  ['not'],
  ['=', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', 'div', 'mod'],
  ['negate'],
  ['abs', 'different'],
];
const TIGHTEST = LEVELS.length - 1;

function levelOf(expression: Expression): number {
  if ('operator' in expression)
    return LEVELS.findIndex((each) => each.includes(expression.operator));
  return 'value' in expression && Number(expression.value) < 0 ? TIGHTEST - 1 : TIGHTEST;
}

export function writeExpression(expression: Expression, dialect: Dialect, isAlone = false): string {
  if ('variable' in expression) return dialect.name(expression.variable);
  if ('value' in expression) {
    const { value } = expression;
    return typeof value === 'string' ? dialect.word(value, isAlone) : String(value);
  }
  const { operator, operands } = expression;
  const areValues = operands.every((operand) => 'value' in operand);
  function written(operand: Expression, level: number): string {
    const text = writeExpression(operand, dialect, areValues);
    return levelOf(operand) < level ? `(${text})` : text;
  }
  if (operator === 'different')
    return dialect.different(operands.map((operand) => written(operand, 0)).join(', '));
  const [first, second] = operands;
  if (operator === 'abs') return `abs(${written(first, 0)})`;
  if (operator === 'negate') return `-${written(first, TIGHTEST)}`;
  if (operator === 'not') return `not ${written(first, TIGHTEST)}`;
  const level = levelOf(expression);
  const sign = operator === 'and' || operator === 'or' ? dialect[operator] : operator;
  const canChain = !LEVELS[level].includes('=');
  return `${written(first, canChain ? level : level + 1)} ${sign} ${written(second, level + 1)}`;
}

/** The values in order, with each run of three or more numbers as a range. */
export function writeValues(values: readonly Value[], word: (word: string) => string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < values.length; start++) {
    const value = values[start];
    let length = 1;
    while (typeof value === 'number' && values[start + length] === value + length) length++;
    if (length < 3) pieces.push(typeof value === 'string' ? word(value) : String(value));
    else pieces.push(`${value}..${values[(start += length - 1)]}`);
  }
  return pieces;
}
