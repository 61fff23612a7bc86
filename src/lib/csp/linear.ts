import { operationOf } from './evaluate.ts';
import { linearFormOf } from './linear-form.ts';
import { COMPARISONS, type Comparison, type Expression, type Value } from './problem.ts';
import { relationByTrial, type Relation } from './relation.ts';
import { holds, leastOf, merged, mostOf, totalsOf, type Ranges } from './totals.ts';

/** What a term can come to. It is kept for each domain, since most are the same from one revision to the next. */
function termOf(coefficient: number): (domain: readonly Value[]) => Ranges {
  const known = new WeakMap<readonly Value[], Ranges>();
  return (domain) => {
    if (!known.has(domain))
      known.set(
        domain,
        merged(domain.map((value) => [coefficient * +value, coefficient * +value])),
      );
    return known.get(domain) as Ranges;
  };
}

/** A comparison of linear sums, of any width. Null for any other constraint, and for one that only compares two things. */
export function linearRelation(expression: Expression): Relation | null {
  if (!('operator' in expression) || !COMPARISONS.includes(expression.operator as Comparison))
    return null;
  // They may be words.
  if (!expression.operands.some((operand) => 'operator' in operand)) return null;
  const difference = linearFormOf({ operator: '-', operands: expression.operands });
  if (!difference) return null;
  const { constant, coefficients } = difference;
  const compare = operationOf(expression.operator as Comparison);
  const terms = [...coefficients].map(([variable, coefficient]) => ({
    variable,
    rangesFor: termOf(coefficient),
  }));

  return {
    ...relationByTrial(expression),
    supported(variable, domains) {
      const others = terms
        .filter((term) => term.variable !== variable)
        .map((term) => term.rangesFor(domains[term.variable]));
      const own = (value: Value): number =>
        constant + (coefficients.get(variable) as number) * +value;
      if (expression.operator === '=') {
        const totals = totalsOf(
          others,
          merged(domains[variable].map((value) => [-own(value), -own(value)])),
        );
        return domains[variable].filter((value) => holds(totals, -own(value)));
      }
      // Any other comparison holds somewhere only if it holds at one extreme.
      const extremes = [leastOf, mostOf].map((end) =>
        others.reduce((sum, term) => sum + end(term), 0),
      );
      return domains[variable].filter((value) =>
        extremes.some((rest) => compare(own(value) + rest, 0)),
      );
    },
  };
}
