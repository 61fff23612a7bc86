import { seededRandom } from '../../src/lib/design/random.ts';

/** Mostly three literals to a clause, near where formulas turn unsatisfiable. Literals are drawn freely, so some repeat or clash. */
export function randomFormula(seed) {
  const random = seededRandom(seed);
  const between = (least, most) => least + Math.floor(random.fraction() * (most - least + 1));
  const variables = between(1, 10);
  const lengths = [[3], [3, 3, 4], [2, 3, 3, 4], [0, 1, 1, 2, 2, ...Array(30).fill(3)]][seed % 4];
  const clauses = Array.from({ length: between(2 * variables, 6 * variables) }, () =>
    Array.from(
      { length: random.pick(lengths) },
      () => random.pick([-1, 1]) * between(1, variables),
    ),
  );
  return { variables, clauses };
}

export const satisfies = (model, clause) =>
  clause.some((literal) => model[Math.abs(literal) - 1] === literal);

/** Every model, by trying every assignment. It shares no code with the library. */
export function modelsOf({ variables, clauses }) {
  return Array.from({ length: 2 ** variables }, (_, bits) =>
    Array.from({ length: variables }, (_, place) => ((bits >> place) & 1 ? 1 : -1) * (place + 1)),
  ).filter((model) => clauses.every((clause) => satisfies(model, clause)));
}

/** The model that a Kakuro's solution stands for, by what each variable says. */
export function modelOfSolution({ runs, cages }, statements, digits) {
  const sets = [...runs, ...cages].map(({ cells }) =>
    cells.reduce((set, cell) => set | (1 << (digits[cell] - 1)), 0),
  );
  return statements.map(({ cell, digit, group, set }, place) =>
    (set === undefined ? digits[cell] === digit : sets[group] === set) ? place + 1 : -place - 1,
  );
}
