import type { Expression } from './problem.ts';

/** A constant, plus each variable times its coefficient. */
export interface LinearForm {
  readonly constant: number;
  readonly coefficients: ReadonlyMap<number, number>;
}

const ZERO: LinearForm = { constant: 0, coefficients: new Map() };

/** `first + factor × second`. */
function plus(first: LinearForm, factor: number, second: LinearForm): LinearForm {
  const coefficients = new Map(first.coefficients);
  for (const [variable, coefficient] of second.coefficients)
    coefficients.set(variable, (coefficients.get(variable) ?? 0) + factor * coefficient);
  return { constant: first.constant + factor * second.constant, coefficients };
}

/** Null if the expression is not linear. */
export function linearFormOf(expression: Expression): LinearForm | null {
  if ('variable' in expression)
    return { constant: 0, coefficients: new Map([[expression.variable, 1]]) };
  if ('value' in expression)
    return typeof expression.value === 'number' ? { ...ZERO, constant: expression.value } : null;
  const forms = expression.operands.map(linearFormOf);
  if (forms.includes(null)) return null;
  const [first, second] = forms as LinearForm[];
  switch (expression.operator) {
    case 'negate':
      return plus(ZERO, -1, first);
    case '+':
      return plus(first, 1, second);
    case '-':
      return plus(first, -1, second);
    case '*':
      if (first.coefficients.size === 0) return plus(ZERO, first.constant, second);
      return second.coefficients.size === 0 ? plus(ZERO, second.constant, first) : null;
    default:
      return null;
  }
}
