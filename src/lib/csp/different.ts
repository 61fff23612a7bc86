import { evaluatorOf } from './evaluate.ts';
import { canTakeIn } from './matching.ts';
import { scopeOf, type Expression, type Value } from './problem.ts';
import { supportedTogether, type Relation } from './relation.ts';

/** What an operand comes to for a value of its variable. A division by zero comes to NaN. */
function termOf(operand: Expression, variable: number): (value: Value) => Value {
  if ('variable' in operand) return (value) => value;
  const evaluate = evaluatorOf(operand);
  const trial: Value[] = [];
  return (value) => {
    trial[variable] = value;
    return evaluate(trial) as Value;
  };
}

const isDefined = (result: Value): boolean => !Number.isNaN(result);

/** All-different, of any width. Null unless each operand is a constant or, like `X + 1`, has one variable of its own. */
export function differentRelation(expression: Expression): Relation | null {
  if (!('operator' in expression) || expression.operator !== 'different') return null;
  const scope = scopeOf(expression);
  const varying = expression.operands.filter((operand) => scopeOf(operand).length > 0);
  if (scope.length < varying.length || varying.some((each) => scopeOf(each).length > 1))
    return null;
  const terms = varying.map((operand, place) => termOf(operand, scope[place]));
  const constants = expression.operands
    .filter((operand) => scopeOf(operand).length === 0)
    .map((operand) => evaluatorOf(operand)([]) as Value);
  const constantClashes = constants.length - new Set(constants.filter(isDefined)).size;

  return {
    scope,
    supported: supportedTogether(scope, (domains) => {
      const results = domains.map((domain, place) => domain.map(terms[place]));
      const lists = [...results, ...constants.map((constant) => [constant])];
      const canTake = canTakeIn(lists.map((list) => list.filter(isDefined)));
      return results.map((list, place) =>
        domains[place].filter((_, index) => isDefined(list[index]) && canTake(place, list[index])),
      );
    }),
    // As in the textbooks, it counts as a “not equal” for each pair, so it need not wait for them all.
    conflicts(variable, assignment) {
      const takers = new Map<Value, number>();
      const take = (result: Value): unknown => takers.set(result, (takers.get(result) ?? 0) + 1);
      constants.forEach(take);
      scope.forEach((other, place) => {
        const value = assignment[other];
        if (other !== variable && value !== undefined) take(terms[place](value));
      });
      const term = terms[scope.indexOf(variable)];
      return (value) => {
        const result = term(value);
        return constantClashes + (isDefined(result) ? (takers.get(result) ?? 0) : 1);
      };
    },
  };
}
