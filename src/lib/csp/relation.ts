import { evaluatorOf } from './evaluate.ts';
import { scopeOf, type Assignment, type Domains, type Expression, type Value } from './problem.ts';

/** A constraint, ready to be asked about one of its variables. */
export interface Relation {
  readonly scope: readonly number[];
  /** The variable's values that have a support: values of the others, from their domains, that satisfy the constraint. */
  supported(variable: number, domains: Domains): readonly Value[];
  /** How many conflicts a value would have with the assigned variables. Null while too few are assigned to tell. */
  conflicts(variable: number, assignment: Assignment): ((value: Value) => number) | null;
}

/** Any constraint at all. It looks for a support by trying every combination. */
export function relationByTrial(expression: Expression): Relation {
  const scope = scopeOf(expression);
  const holds = evaluatorOf(expression);
  const trial: (Value | undefined)[] = [];

  function canComplete(others: readonly number[], domains: Domains, next: number): boolean {
    if (next === others.length) return holds(trial) === true;
    for (const value of domains[others[next]]) {
      trial[others[next]] = value;
      if (canComplete(others, domains, next + 1)) return true;
    }
    return false;
  }

  return {
    scope,
    supported(variable, domains) {
      const others = scope.filter((other) => other !== variable);
      return domains[variable].filter((value) => {
        trial[variable] = value;
        return canComplete(others, domains, 0);
      });
    },
    conflicts(variable, assignment) {
      if (scope.some((other) => other !== variable && assignment[other] === undefined)) return null;
      return (value) => {
        for (const other of scope) trial[other] = other === variable ? value : assignment[other];
        return holds(trial) ? 0 : 1;
      };
    },
  };
}

/**
 * For a constraint that finds every variable's supports in one go, from the domains of its scope in
 * order. Striking unsupported values takes no support away, so one answer serves all of its arcs.
 */
export function supportedTogether(
  scope: readonly number[],
  supportsIn: (domains: Domains) => Domains,
): Relation['supported'] {
  let asked: Domains = [];
  let answer: Domains = [];
  return (variable, domains) => {
    const isKnown = scope.every(
      (each, place) => domains[each] === asked[place] || domains[each] === answer[place],
    );
    if (!isKnown) {
      asked = scope.map((each) => domains[each]);
      answer = asked.some((domain) => domain.length === 0)
        ? asked.map(() => [])
        : supportsIn(asked);
    }
    return answer[scope.indexOf(variable)];
  };
}
