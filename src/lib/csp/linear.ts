import { operationOf } from './evaluate.ts';
import { linearFormOf } from './linear-form.ts';
import { COMPARISONS, type Comparison, type Domains, type Expression } from './problem.ts';
import { relationByTrial, supportedTogether, type Relation } from './relation.ts';
import { canTotalIn } from './totals.ts';

type Lists = readonly (readonly number[])[];

const commonDivisor = (a: number, b: number): number =>
  b === 0 ? Math.abs(a) : commonDivisor(b, a % b);

/** Any comparison but `=` holds somewhere only if it holds with the other terms at one extreme. */
function canHoldIn(
  lists: Lists,
  comparison: Comparison,
  target: number,
): (list: number, number: number) => boolean {
  const compare = operationOf(comparison);
  const [least, most] = [Math.min, Math.max].map((extreme) => {
    const ends = lists.map((list) => list.reduce((a, b) => extreme(a, b)));
    const total = ends.reduce((a, b) => a + b);
    return ends.map((end) => total - end);
  });
  return (list, number) =>
    (compare(number + least[list], target) || compare(number + most[list], target)) as boolean;
}

/** A comparison of linear sums, of any width. Null for any other constraint, and for one that only compares two things. */
export function linearRelation(expression: Expression): Relation | null {
  if (!('operator' in expression) || !COMPARISONS.includes(expression.operator as Comparison))
    return null;
  // They may be words.
  if (!expression.operands.some((operand) => 'operator' in operand)) return null;
  const difference = linearFormOf({ operator: '-', operands: expression.operands });
  if (!difference) return null;
  const comparison = expression.operator as Comparison;
  const { scope, conflicts } = relationByTrial(expression);
  const coefficients = scope.map((variable) => difference.coefficients.get(variable) as number);
  // Dividing through closes the gaps between totals, and shows at once that even terms make no odd sum.
  const divisor = (comparison === '=' && coefficients.reduce(commonDivisor, 0)) || 1;
  const { constant } = difference;
  const target = -constant / divisor;

  function supportsIn(domains: Domains): Domains {
    if (constant % divisor !== 0) return domains.map(() => []);
    const terms = domains.map((domain, place) =>
      domain.map((value) => (coefficients[place] / divisor) * +value),
    );
    const fits =
      comparison === '=' ? canTotalIn(terms, target) : canHoldIn(terms, comparison, target);
    const kept = domains.map((domain, place) =>
      domain.filter((_, index) => fits(place, terms[place][index])),
    );
    // The totals of a huge sum are rough, so a single combination that is left is checked again.
    const isSingle = (each: Domains): boolean => each.every((domain) => domain.length === 1);
    return isSingle(kept) && !isSingle(domains) ? supportsIn(kept) : kept;
  }

  return { scope, conflicts, supported: supportedTogether(scope, supportsIn) };
}
