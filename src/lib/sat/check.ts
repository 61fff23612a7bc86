import { MAX_FORMULA, type Formula } from './formula.ts';

export function checkFormulaSize(what: keyof typeof MAX_FORMULA, count: number): void {
  if (count <= MAX_FORMULA[what]) return;
  const [size, limit] = [count, MAX_FORMULA[what]].map((each) => each.toLocaleString('en-GB'));
  throw new RangeError(`This formula would have ${size} ${what}, and the limit is ${limit}.`);
}

/** For callers whom no type checker has seen. */
export function checkFormula(formula: Formula): void {
  if (typeof formula?.variables !== 'number' || !Array.isArray(formula.clauses))
    throw new TypeError(
      'A formula must be like { variables: 2, clauses: [[1, -2], [2]] }. parseDimacs makes one from text.',
    );
  const { variables, clauses } = formula;
  if (!Number.isInteger(variables) || variables < 0)
    throw new RangeError(`“variables” must be a whole number from 0, not ${variables}.`);
  checkFormulaSize('variables', variables);
  checkFormulaSize('clauses', clauses.length);
  for (let index = 0; index < clauses.length; index++) {
    if (!Array.isArray(clauses[index])) throw notNumbers(index);
    for (const literal of clauses[index]) {
      if (typeof literal !== 'number') throw notNumbers(index);
      if (literal === 0)
        throw new RangeError(`Clause ${index} holds 0, which only ends a clause in DIMACS text.`);
      if (!Number.isInteger(literal) || Math.abs(literal) > variables)
        throw new RangeError(
          `Clause ${index} holds ${literal}, and a literal must be a whole number from 1 to ${variables}, or its negative.`,
        );
    }
  }
}

function notNumbers(index: number): TypeError {
  return new TypeError(`Clause ${index} must be a list of numbers.`);
}
