import { expect, test } from 'vitest';
import { encodeAsClauses } from '../../src/lib/encode/clauses.ts';
import { generate, parsePuzzle, solveAll, solveClauses } from '../../src/lib/index.ts';
import { cutsOf, implicationGraph } from '../../src/lib/sat/implication-graph.ts';
import { lessonOf } from '../../src/lib/sat/lesson.ts';
import { ClauseSearch } from '../../src/lib/sat/search.ts';
import { Trail } from '../../src/lib/sat/trail.ts';
import { modelOfSolution, modelsOf, randomFormula, satisfies } from '../support/clauses.ts';
import { randomDraft } from '../support/large-puzzles.ts';
import { bundled, teaching } from '../support/puzzles.ts';

const RANDOM = Array.from({ length: 600 }, (_, seed) => randomFormula(seed)).map((formula) => ({
  formula,
  models: modelsOf(formula),
}));
const KAKURO = [
  bundled('four-by-four'),
  parsePuzzle('# 22\\ 20\\ 9\\\n\\20 . . .\n\\14 . . .\n\\17 . . .'),
  generate({ rows: 5, cols: 5, level: 'hard', seed: 51 }),
  generate({ rows: 4, cols: 4, level: 'hard', seed: 132 }),
  ...Array.from({ length: 30 }, (_, seed) => randomDraft(4, 4, seed)),
]
  .map((puzzle) => ({ puzzle, solutions: solveAll(puzzle, 200) }))
  .filter(({ solutions }) => solutions.length < 200)
  .map(({ puzzle, solutions }) => {
    const formula = encodeAsClauses(puzzle);
    const models = solutions.map((digits) => modelOfSolution(puzzle, formula.statements, digits));
    return { formula, models };
  });
const SUITES = [
  ['random formulas', RANDOM],
  ['small Kakuro', KAKURO],
];

/** Each conflict after a guess, while the trail still shows it. */
function* conflictsOf(suite) {
  for (const { formula, models } of suite) {
    const search = new ClauseSearch(formula, true);
    const follows = (clause) => models.every((model) => satisfies(model, clause));
    for (const { conflict } of search.steps())
      if (conflict !== null && search.trail.level > 0) yield { search, conflict, follows };
  }
}

test.each([true, false])('it agrees with brute force, with learn: %s', (learn) => {
  for (const { formula, models } of [...RANDOM, ...KAKURO]) {
    const { status, model } = solveClauses(formula, { learn });
    expect(status).toBe(models.length > 0 ? 'satisfiable' : 'unsatisfiable');
    expect(models.length > 0 ? models.map(String) : ['']).toContain(String(model));
  }
});

test('the random formulas are of every kind', () => {
  const some = (isSo) => RANDOM.some(({ formula }) => formula.clauses.some(isSo));
  expect([
    some((clause) => clause.length === 0),
    some((clause) => clause.length === 1),
    some(([first, second]) => first > 0 && first === second),
    some(([first, second]) => first === -second),
  ]).not.toContain(false);
  expect(RANDOM.filter(({ models }) => models.length === 0).length).toBeGreaterThan(100);
  expect(RANDOM.filter(({ models }) => models.length > 0).length).toBeGreaterThan(100);
});

test.each(SUITES)('on %s, every lesson and every cut follows from the formula', (_, suite) => {
  let cuts = 0;
  for (const { search, conflict, follows } of conflictsOf(suite)) {
    const isEarlier = ({ level }) => level < search.trail.level;
    const clauses = [undefined, isEarlier, () => false]
      .flatMap((isRoot) => cutsOf(implicationGraph(search, conflict, isRoot)))
      .map(({ clause }) => clause);
    const wrong = [lessonOf(search, conflict).clause, ...clauses].filter(
      (clause) => !follows(clause) || clause.some((literal) => search.trail.truthOf(literal) >= 0),
    );
    expect(wrong).toEqual([]);
    cuts += clauses.length;
  }
  expect(cuts).toBeGreaterThan(1000);
});

test.each(SUITES)('on %s, the first cut with one recent fact is the lesson', (_, suite) => {
  for (const { search, conflict } of conflictsOf(suite)) {
    const cut = cutsOf(implicationGraph(search, conflict)).find(({ recent }) => recent === 1);
    expect(cut).toMatchObject(lessonOf(search, conflict));
  }
});

test.each([true, false])('each reason forces its fact, and none is missed (learn: %s)', (learn) => {
  for (const { formula } of [...RANDOM, ...KAKURO.slice(0, 3)]) {
    const search = new ClauseSearch(formula, learn);
    const chosen = new Set();
    for (const { move, conflict } of search.steps()) {
      if (move.kind === 'guess' || move.kind === 'deny') chosen.add(move.literal);
      const known = new Set();
      const notFalse = (clause) => clause.filter((literal) => !known.has(-literal));
      const unforced = search.trail.facts.filter(({ literal, reason }) => {
        const isForced =
          reason === undefined
            ? chosen.has(literal)
            : String(notFalse(search.clauses[reason])) === String(literal);
        known.add(literal);
        return !isForced;
      });
      const isPending = (clause) => notFalse(clause).length < 2 && !known.has(notFalse(clause)[0]);
      const left =
        conflict === null ? search.clauses.filter(isPending) : notFalse(search.clauses[conflict]);
      expect([...unforced, ...left]).toEqual([]);
    }
  }
});

test('the teaching example has 66 variables and 638 clauses, and needs no guess', () => {
  const formula = encodeAsClauses(teaching);
  expect([formula.variables, formula.clauses.length]).toEqual([66, 638]);
  const search = new ClauseSearch(formula, true);
  expect([...search.steps()]).toEqual([{ move: { kind: 'start' }, conflict: null }]);
  expect(search.trail.isFull).toBe(true);
});

test('a search stops at its budget, and says so', () => {
  const [{ formula }] = KAKURO;
  const { conflicts } = solveClauses(formula);
  expect(solveClauses(formula, { budget: conflicts }).status).toBe('satisfiable');
  expect(solveClauses(formula, { budget: conflicts - 1 })).toEqual({
    status: 'unfinished',
    model: [],
    conflicts: conflicts - 1,
  });
  expect(solveClauses({ variables: 1, clauses: [[1], [-1]] }, { budget: 0 }).status).toBe(
    'unsatisfiable',
  );
});

test('no variables, and as many as are allowed', () => {
  expect(solveClauses({ variables: 0, clauses: [] })).toEqual({
    status: 'satisfiable',
    model: [],
    conflicts: 0,
  });
  expect(solveClauses({ variables: 250_000, clauses: [] }).model.length).toBe(250_000);
});

test('going back to the level that it is at drops nothing', () => {
  const trail = new Trail(2);
  trail.guess(1);
  trail.backTo(1);
  expect([trail.level, trail.facts.length, trail.firstOpen]).toEqual([1, 1, 2]);
});

const ONE = { variables: 1, clauses: [[1]] };
test.each([
  [null, {}, TypeError, /A formula must be like/],
  ['p cnf 1 1\n1 0', {}, TypeError, /parseDimacs/],
  [[[1, 2]], {}, TypeError, /A formula must be like/],
  [{ variables: 1, clauses: [[1], 1] }, {}, TypeError, /Clause 1 must be a list/],
  [{ variables: 1, clauses: [['1']] }, {}, TypeError, /Clause 0 must be a list of numbers/],
  [{ variables: 1, clauses: [[1, 0]] }, {}, RangeError, /Clause 0 holds 0/],
  [{ variables: 1, clauses: [[-2]] }, {}, RangeError, /holds -2.*from 1 to 1/],
  [{ variables: 2, clauses: [[1.5]] }, {}, RangeError, /holds 1.5/],
  [{ variables: -1, clauses: [] }, {}, RangeError, /“variables” must be a whole number/],
  [{ variables: 2e9, clauses: [] }, {}, RangeError, /limit is 250,000/],
  [ONE, 100, TypeError, /second argument/],
  [ONE, { learn: 'no' }, TypeError, /true or false/],
  [ONE, { budget: -1 }, RangeError, /budget must be a whole number/],
  [ONE, { budget: NaN }, RangeError, /not NaN/],
])('%j with %j is refused', (formula, options, kind, message) => {
  expect(() => solveClauses(formula, options)).toThrow(kind);
  expect(() => solveClauses(formula, options)).toThrow(message);
});
