import { expect, test } from 'vitest';
import { INFERENCES } from '../../src/lib/csp/inference.ts';
import { networkOf } from '../../src/lib/csp/network.ts';
import { VALUE_ORDERS, VARIABLE_ORDERS } from '../../src/lib/csp/ordering.ts';
import { startingDomains } from '../../src/lib/csp/problem.ts';
import { formatConstraints, parseConstraints, solveConstraints } from '../../src/lib/index.ts';
import { combinationsOf, listed, randomProblem } from '../support/constraint-problems.ts';

const SEEDS = 150;
const PROBLEMS = Array.from({ length: SEEDS }, (_, seed) => randomProblem(seed));
const solved = (text, options) => solveConstraints(parseConstraints(text), options);
const names = (count) => Array.from({ length: count }, (_, index) => `X${index}`);

test('every inference and order finds the solutions that brute force does', () => {
  const strategies = combinationsOf([INFERENCES, VARIABLE_ORDERS, VALUE_ORDERS]);
  for (const { text, solutions } of PROBLEMS) {
    const problem = parseConstraints(text);
    for (const [inference, variableOrder, valueOrder] of strategies) {
      const found = solveConstraints(problem, { inference, variableOrder, valueOrder });
      expect(listed(found.solutions).join(), text).toBe(listed(solutions).join());
    }
  }
  expect(PROBLEMS.filter(({ solutions }) => solutions.length > 0).length).toBeGreaterThan(
    SEEDS / 3,
  );
});

test('a relation supports just the values that some combination does, as its domains change', () => {
  for (const { text, tests } of PROBLEMS) {
    const problem = parseConstraints(text);
    const whole = startingDomains(problem);
    const { relations } = networkOf(problem);
    for (const domains of [
      whole,
      whole.with(1, whole[1].slice(1)),
      whole.with(0, whole[0].slice(-1)),
      whole,
    ])
      relations.forEach(({ scope, supported }, constraint) => {
        const rows = combinationsOf(
          domains.map((values, each) => (scope.includes(each) ? values : [0])),
        );
        const fitting = rows.filter(tests[constraint]);
        expect(
          scope.map((variable) => supported(variable, domains)),
          text,
        ).toEqual(
          scope.map((variable) =>
            domains[variable].filter((value) => fitting.some((row) => row[variable] === value)),
          ),
        );
      });
  }
});

test.each([
  ['red green', 0],
  ['red green blue', 18],
  ['red green blue gold', 768],
])('Australia in %s has %i colourings', (colours, count) => {
  const borders = 'WA NT,WA SA,NT SA,NT Q,SA Q,SA NSW,SA V,Q NSW,NSW V'.split(',');
  const lines = borders.map((border) => border.replace(' ', ' != ')).join('\n');
  expect(solved(`WA NT SA Q NSW V T : ${colours}\n${lines}`).solutions).toHaveLength(count);
});

test.each([
  [4, 2],
  [6, 4],
  [8, 92],
])('%i queens can stand in %i ways', (size, count) => {
  const queens = names(size);
  const lines = ['+ 0 *', '+', '-'].map(
    (sign) => `different(${queens.map((queen, row) => `${queen} ${sign} ${row}`)})`,
  );
  expect(solved(`${queens} : 1..${size}\n${lines.join('\n')}`).solutions).toHaveLength(count);
});

test('TWO + TWO = FOUR has seven solutions', () => {
  const { solutions } = solved(`T F : 1..9\nW O U R : 0..9\nC1 C2 : 0 1\ndifferent(T, W, O, F, U, R)
    O + O = R + 10*C1\nC1 + W + W = U + 10*C2\nC2 + T + T = O + 10*F`);
  expect(solutions).toHaveLength(7);
});

test('SEND + MORE = MONEY, as one sum, needs hardly a guess', () => {
  const { solutions, nodes } =
    solved(`S M : 1..9\nE N D O R Y : 0..9\ndifferent(S, E, N, D, M, O, R, Y)
    1000*S + 100*E + 10*N + D + 1000*M + 100*O + 10*R + E = 10000*M + 1000*O + 100*N + 10*E + Y`);
  expect(solutions).toEqual([{ S: 9, E: 5, N: 6, D: 7, M: 1, O: 0, R: 8, Y: 2 }]);
  expect(nodes).toBeLessThan(20);
});

test.each([
  [
    'a chain',
    names(199)
      .map((name, index) => `${name} < X${index + 1}`)
      .join('\n'),
  ],
  ['a different', `different(${names(200)}, 7)`],
  [
    'an even sum',
    `${names(200)
      .map((name) => `2*${name}`)
      .join(' + ')} = 20001`,
  ],
])('%s that 200 variables of 100 values cannot meet fails with no guess', (_, lines) => {
  expect(solved(`${names(200)} : 1..100\n${lines}`, { budget: 5 })).toEqual({
    solutions: [],
    nodes: 1,
    finished: true,
  });
});

test('a sum with too many totals to list still gives only true solutions', () => {
  const weights = [100_003, 99_991, 100_019, 99_989];
  const sum = weights.map((weight, index) => `${weight}*X${index}`).join(' + ');
  const target = 100_003 * 50 + 99_991 * 61 + 100_019 * 72 + 99_989 * 3;
  const { solutions } = solved(`${names(4)} : 1..120\n${sum} = ${target}\nX3 < 4`);
  const total = (solution) =>
    weights.reduce((all, weight, index) => all + weight * solution[`X${index}`], 0);
  expect(solutions).toContainEqual({ X0: 50, X1: 61, X2: 72, X3: 3 });
  expect(new Set(solutions.map(total))).toEqual(new Set([target]));
});

test('a search that reaches its limit is finished, and one that spends its budget is not', () => {
  expect(solved('X Y : 1..3', { limit: 2 })).toMatchObject({ nodes: 4, finished: true });
  expect(solved('X Y : 1..3', { budget: 13 })).toMatchObject({ nodes: 13, finished: true });
  expect(solved('X Y : 1..3', { budget: 3 })).toEqual({
    solutions: [{ X: 1, Y: 1 }],
    nodes: 3,
    finished: false,
  });
});

const X = { name: 'X', values: [1, 2] };
const having = (expression) => ({ variables: [X], constraints: [{ text: '', expression }] });

test.each([
  ['X : 1..9', TypeError, /“variables” must be a list/],
  [{ variables: [{ name: 'X', values: [1, 'a'] }], constraints: [] }, TypeError, /Variable 0/],
  [{ variables: [X, X], constraints: [] }, RangeError, /named “X”/],
  [having({ variable: 0 }), TypeError, /Constraint 0 must be true or false/],
  [having({ operator: '=', operands: [{ variable: 1 }, { value: 1 }] }), TypeError, /an index/],
  [
    having({ operator: '<', operands: [{ variable: 0 }, { value: 'a' }] }),
    TypeError,
    /number, word/,
  ],
])('a misshapen problem is refused: %j', (problem, kind, message) => {
  for (const use of [solveConstraints, formatConstraints]) {
    expect(() => use(problem)).toThrow(kind);
    expect(() => use(problem)).toThrow(message);
  }
});

test.each([
  [2, /must be an object/],
  [{ limit: -1 }, /limit must be a whole number/],
  [{ inference: 'ac3' }, /none, forward, arc/],
])('the options %j are refused', (options, message) => {
  expect(() => solved('X : 1', options)).toThrow(message);
});
