import {
  COMPARISONS,
  type ConstraintProblem,
  type Expression,
  type Operator,
  type Variable,
} from './problem.ts';

/** The search goes one call deeper for each. */
export const MAX_VARIABLES = 2_000;

type Kind = 'number' | 'word' | 'truth';
/** How many operands (any, if null), of what kind (any one, if null), and what they come to. */
type Signature = readonly [count: number | null, takes: Kind | null, gives: Kind];

function signatureOf(operator: Operator): Signature | undefined {
  if (operator === 'different') return [null, null, 'truth'];
  if (operator === '=' || operator === '!=') return [2, null, 'truth'];
  if (COMPARISONS.includes(operator as never)) return [2, 'number', 'truth'];
  if (operator === 'and' || operator === 'or') return [2, 'truth', 'truth'];
  if (operator === 'not') return [1, 'truth', 'truth'];
  if (operator === 'negate' || operator === 'abs') return [1, 'number', 'number'];
  return ['+', '-', '*', 'div', 'mod'].includes(operator) ? [2, 'number', 'number'] : undefined;
}

const isWord = (value: unknown): boolean => typeof value === 'string';

function kindOf(expression: Expression, variables: readonly Variable[], where: string): Kind {
  const part: Partial<Record<string, unknown>> = Object(expression);
  if (isWord(part.value)) return 'word';
  if (Number.isSafeInteger(part.value)) return 'number';
  const variable = typeof part.variable === 'number' && variables[part.variable];
  if (variable) return isWord(variable.values[0]) ? 'word' : 'number';
  const signature = signatureOf(part.operator as Operator);
  if (!signature || !Array.isArray(part.operands))
    throw new TypeError(
      `${where} has a part that is not { value } with a whole number or a string, { variable } with an index, or { operator, operands } with a known operator.`,
    );
  const [count, takes, gives] = signature;
  const kinds = Array.from(part.operands, (operand) => kindOf(operand, variables, where));
  if (
    kinds.length === (count ?? kinds.length) &&
    kinds.every((kind) => kind === (takes ?? kinds[0]))
  )
    return gives;
  throw new TypeError(
    `${where} gives “${part.operator}” the wrong operands: [${kinds.join(', ')}].`,
  );
}

function checkVariable(variable: Variable, index: number): void {
  const values = Array.isArray(variable?.values) && Array.from(variable.values);
  if (
    !isWord(variable?.name) ||
    !values ||
    !(values.every(isWord) || values.every(Number.isSafeInteger))
  )
    throw new TypeError(
      `Variable ${index} must be { name, values }, with a list of whole numbers or of strings.`,
    );
  if (new Set(values).size < values.length)
    throw new RangeError(`The variable “${variable.name}” has a value twice.`);
}

/** For callers whom no type checker has seen. */
export function checkProblem(problem: ConstraintProblem): void {
  for (const field of ['variables', 'constraints'] as const)
    if (!Array.isArray(problem?.[field]))
      throw new TypeError(
        `A problem’s “${field}” must be a list. parseConstraints makes a problem from text.`,
      );
  const { variables, constraints } = problem;
  if (variables.length > MAX_VARIABLES)
    throw new RangeError(`A problem may have at most ${MAX_VARIABLES} variables.`);
  const names = new Set<string>();
  for (const [index, variable] of variables.entries()) {
    checkVariable(variable, index);
    if (names.has(variable.name))
      throw new RangeError(`Two variables are named “${variable.name}”.`);
    names.add(variable.name);
  }
  for (const [index, constraint] of constraints.entries())
    if (kindOf(constraint?.expression, variables, `Constraint ${index}`) !== 'truth')
      throw new TypeError(`Constraint ${index} must be true or false, such as a comparison.`);
}
