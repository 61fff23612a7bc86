import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const WORDS = ['red', 'green', 'blue', 'or'];
/** MiniZinc's meanings. `undefined` is a division by zero, which makes its comparison false. */
const ARITHMETIC = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  div: (a, b) => (b === 0 ? undefined : Math.trunc(a / b)),
  mod: (a, b) => (b === 0 ? undefined : a - b * Math.trunc(a / b)),
};
const COMPARE = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

/** A random problem's text, with a test for each constraint that owes nothing to the library. */
export function randomProblem(seed, suffix = '') {
  const random = xoroshiro128plus(seed);
  random.jump();
  const between = (least, most) => uniformInt(random, least, most);
  const pick = (list) => list[between(0, list.length - 1)];
  const some = (list, count) => {
    const rest = [...list];
    return Array.from({ length: count }, () => rest.splice(between(0, rest.length - 1), 1)[0]);
  };
  const variables = ['A', 'b', 'int', 'Ж', 'V', 'W'].map((name, index) => ({
    name: name + suffix,
    values: index < 4 ? some([-3, -1, 0, 1, 2, 3, 4], between(1, 4)) : some(WORDS, between(1, 2)),
  }));
  const leaves = variables.map(({ name }, index) => ({ text: name, of: (row) => row[index] }));
  const [numbers, words] = [leaves.slice(0, 4), leaves.slice(4)];
  const constant = (value = between(-2, 4)) => ({ text: `${value}`, of: () => value });
  const made = (text, parts, work, otherwise) => ({
    text,
    of(row) {
      const results = parts.map((part) => part.of(row));
      return results.includes(undefined) ? otherwise : work(...results);
    },
  });
  const sum = (sign, a, b) => made(`(${a.text} ${sign} ${b.text})`, [a, b], ARITHMETIC[sign]);
  const compared = (a, b, sign = pick(Object.keys(COMPARE))) =>
    made(`${a.text} ${sign} ${b.text}`, [a, b], COMPARE[sign], false);
  const areDifferent = (...all) => all.every((each, index) => all.indexOf(each) === index);
  const different = (parts) =>
    made(`different(${parts.map(({ text }) => text).join(', ')})`, parts, areDifferent, false);

  function number(depth, leaf = () => pick(numbers)) {
    const kind = between(0, depth > 0 ? 7 : 2);
    if (kind < 3) return kind === 0 ? constant() : leaf();
    const a = number(depth - 1, leaf);
    if (kind === 3) return made(`abs(${a.text})`, [a], Math.abs);
    if (kind === 4) return made(`-${a.text}`, [a], (value) => -value);
    return sum(pick(Object.keys(ARITHMETIC)), a, number(depth - 1, leaf));
  }
  const wideSum = () =>
    some(numbers, between(2, 4))
      .map((leaf) => sum('*', constant(), leaf))
      .reduce((a, b) => sum(pick(['+', '-']), a, b));
  const joined = (word, a, b) =>
    made(`(${a.text} ${word} ${b.text})`, [a, b], (x, y) => (word === 'or' ? x || y : x && y));
  const truth = (depth) =>
    pick([
      () => compared(number(2), number(1)),
      () => compared(pick(numbers), pick(numbers)),
      () => compared(wideSum(), number(0)),
      () => compared(wideSum(), constant(), '='),
      () => different(some(numbers, between(2, 4))),
      () => different(some(numbers, 3).map((leaf) => number(1, () => leaf))),
      () => different(words),
      () =>
        compared(words[0], pick([words[1], constant(variables[5].values[0])]), pick(['=', '!='])),
      ...(depth === 0
        ? []
        : ['or', 'or', 'and'].map(
            (word) => () => joined(word, truth(depth - 1), truth(depth - 1)),
          )),
      () => {
        const a = truth(0);
        return made(`not ${a.text}`, [a], (value) => !value);
      },
    ])();

  const constraints = Array.from({ length: between(1, 3) }, () => truth(2));
  const text = [
    ...variables.map(({ name, values }) => `${name} : ${values.join(' ')}`),
    ...constraints.map((constraint) => constraint.text),
  ].join('\n');
  const tests = constraints.map(({ of }) => of);
  const rows = combinationsOf(variables.map(({ values }) => values));
  return { text, tests, solutions: rows.filter((row) => tests.every((test) => test(row))) };
}

export const combinationsOf = (domains) =>
  domains.reduce(
    (rows, values) => rows.flatMap((row) => values.map((value) => [...row, value])),
    [[]],
  );

/** Rows or solutions, in a form that can be compared. */
export const listed = (solutions) => solutions.map((each) => Object.values(each).join(' ')).sort();
