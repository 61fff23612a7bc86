import { evaluatorOf } from './evaluate.ts';
import { scopeOf, type Expression, type Value } from './problem.ts';
import type { Relation } from './relation.ts';

/** Which list holds each value, if every list can have one of its own. This is a bipartite matching. */
function match(lists: readonly (readonly Value[])[]): Map<Value, number> | null {
  const holders = new Map<Value, number>();
  function place(list: number, asked: Set<Value>): boolean {
    const canBeGivenUp = (value: Value): boolean =>
      !asked.has(value) && place(holders.get(value) as number, asked.add(value));
    const value = lists[list].find((each) => !holders.has(each)) ?? lists[list].find(canBeGivenUp);
    if (value !== undefined) holders.set(value, list);
    return value !== undefined;
  }
  return lists.every((_, list) => place(list, new Set())) ? holders : null;
}

/** The values that the lists need between them, however they are matched. Null if they cannot be. */
function valuesNeededBy(lists: readonly (readonly Value[])[]): Map<Value, number> | null {
  const needed = match(lists);
  if (!needed) return null;
  // A value can be spared if its holder can move to one that is free, or can itself be spared.
  for (let before = Infinity; needed.size < before;) {
    before = needed.size;
    for (const [value, holder] of needed)
      if (lists[holder].some((other) => !needed.has(other))) needed.delete(value);
  }
  return needed;
}

/** What an operand comes to for each of these values of its variable. A division by zero comes to nothing. */
type Term = (values: readonly Value[]) => readonly Value[];

function termOf(operand: Expression, variable: number): Term {
  if ('variable' in operand) return (values) => values;
  const evaluate = evaluatorOf(operand);
  const trial: Value[] = [];
  function resultOf(value: Value): Value {
    trial[variable] = value;
    return evaluate(trial) as Value;
  }
  return (values) => values.map(resultOf).filter((result) => !Number.isNaN(result));
}

/** All-different, of any width. Null unless each operand, such as `X` or `X + 1`, has one variable of its own. */
export function differentRelation(expression: Expression): Relation | null {
  if (!('operator' in expression) || expression.operator !== 'different') return null;
  const { operands } = expression;
  const scope = scopeOf(expression);
  if (scope.length < operands.length || operands.some((each) => scopeOf(each).length !== 1))
    return null;
  const terms: Term[] = [];
  scope.forEach((variable, place) => (terms[variable] = termOf(operands[place], variable)));
  const othersThan = (variable: number): number[] => scope.filter((other) => other !== variable);

  return {
    scope,
    supported(variable, domains) {
      const needed = valuesNeededBy(
        othersThan(variable).map((other) => terms[other](domains[other])),
      );
      if (!needed) return [];
      return domains[variable].filter((value) =>
        terms[variable]([value]).some((result) => !needed.has(result)),
      );
    },
    // As in the textbooks, it counts as a “not equal” for each pair, so it need not wait for them all.
    conflicts(variable, assignment) {
      const taken = othersThan(variable)
        .filter((other) => assignment[other] !== undefined)
        .map((other) => terms[other]([assignment[other] as Value])[0]);
      return (value) => {
        const [result] = terms[variable]([value]);
        return result === undefined ? 1 : taken.filter((other) => other === result).length;
      };
    },
  };
}
