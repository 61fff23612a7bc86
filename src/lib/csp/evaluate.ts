import type { Assignment, Expression, Operator, Value } from './problem.ts';

type Result = Value | boolean;
export type Evaluator = (assignment: Assignment) => Result;

/**
 * As in MiniZinc, `div` rounds towards zero, and a division by zero makes the comparison round it
 * false. NaN does that here, which is why `!=` is not JavaScript's.
 */
const OPERATIONS: Record<Exclude<Operator, 'different'>, (a: never, b: never) => Result> = {
  '+': (a: number, b: number) => a + b,
  '-': (a: number, b: number) => a - b,
  '*': (a: number, b: number) => a * b,
  div: (a: number, b: number) => (a - (a % b)) / b,
  mod: (a: number, b: number) => a % b,
  negate: (a: number) => -a,
  abs: Math.abs,
  '=': (a: Value, b: Value) => a === b,
  '!=': (a: Value, b: Value) => a < b || a > b,
  '<': (a: number, b: number) => a < b,
  '<=': (a: number, b: number) => a <= b,
  '>': (a: number, b: number) => a > b,
  '>=': (a: number, b: number) => a >= b,
  and: (a: boolean, b: boolean) => a && b,
  or: (a: boolean, b: boolean) => a || b,
  not: (a: boolean) => !a,
};

export function operationOf(operator: keyof typeof OPERATIONS): (a: Result, b?: Result) => Result {
  return OPERATIONS[operator] as (a: Result, b?: Result) => Result;
}

function areDifferent(results: readonly Result[]): boolean {
  return !results.includes(NaN) && new Set(results).size === results.length;
}

/** A function that works an expression out, once each of its variables has a value. */
export function evaluatorOf(expression: Expression): Evaluator {
  if ('value' in expression) return () => expression.value;
  if ('variable' in expression) return (assignment) => assignment[expression.variable] as Value;
  const operands = expression.operands.map(evaluatorOf);
  if (expression.operator === 'different')
    return (assignment) => areDifferent(operands.map((operand) => operand(assignment)));
  const operate = operationOf(expression.operator);
  const [first, second] = operands;
  if (operands.length === 1) return (assignment) => operate(first(assignment));
  return (assignment) => operate(first(assignment), second(assignment));
}
