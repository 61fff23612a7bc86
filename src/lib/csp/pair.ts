import { operationOf } from './evaluate.ts';
import { COMPARISONS, type Comparison, type Expression, type Value } from './problem.ts';
import { relationByTrial, type Relation } from './relation.ts';

/** A comparison of two variables and no more, such as `A < B`. They may hold words. Null for any other constraint. */
export function pairRelation(expression: Expression): Relation | null {
  if (!('operator' in expression) || !COMPARISONS.includes(expression.operator as Comparison))
    return null;
  const { operator, operands } = expression;
  if (!operands.every((operand) => 'variable' in operand)) return null;
  const [left, right] = operands.map(({ variable }) => variable);
  if (left === right) return null;
  const compare = operationOf(operator as Comparison);

  return {
    ...relationByTrial(expression),
    supported(variable, domains) {
      const [own, others] = [domains[variable], domains[variable === left ? right : left]];
      if (others.length === 0) return others;
      if (operator === '!=')
        return others.length > 1 ? own : own.filter((value) => value !== others[0]);
      if (operator === '=') {
        const offered = new Set(others);
        return own.filter((value) => offered.has(value));
      }
      const holds = (value: Value, other: Value): unknown =>
        variable === left ? compare(value, other) : compare(other, value);
      // If any value is a support, the one at the far end is.
      const farthest = others.reduce((best, other) => (holds(best, other) ? other : best));
      return own.filter((value) => holds(value, farthest));
    },
  };
}
