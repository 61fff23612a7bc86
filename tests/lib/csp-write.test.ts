import { expect, test } from 'vitest';
import {
  formatConstraints,
  formatPuzzle,
  parseConstraints,
  parsePuzzle,
  solveAll,
  solveConstraints,
} from '../../src/lib/index.ts';
import { smallPuzzle } from '../support/arbitraries.ts';
import { listed, randomProblem } from '../support/constraint-problems.ts';
import { allByMiniZinc, hasMiniZinc } from '../support/minizinc.ts';
import { teaching } from '../support/puzzles.ts';

const PROBLEMS = Array.from({ length: 100 }, (_, seed) => randomProblem(seed));
const ODD = String.raw`output this __proto__ Größe : 1..3 7 -9..-7
x1 var_output : "a \(b)" 'say "hi"' "output" 红
output = 7 and this = -8 and __proto__ = 1 and Größe > 2
different(x1, var_output, "output")`;

const withoutTexts = ({ variables, constraints }) => ({
  variables,
  constraints: constraints.map(({ expression }) => ({ text: '', expression })),
});

test('text reads back as the same problem, with or without its own spelling', () => {
  for (const { text } of [...PROBLEMS, { text: ODD }]) {
    const problem = parseConstraints(text);
    const bare = withoutTexts(problem);
    expect(parseConstraints(formatConstraints(problem))).toEqual(problem);
    expect(withoutTexts(parseConstraints(formatConstraints(bare)))).toEqual(bare);
  }
});

test.each(['New York', 'X[1]'])('text refuses the name %s', (name) => {
  const problem = { variables: [{ name, values: [1] }], constraints: [] };
  expect(() => formatConstraints(problem)).toThrow(RangeError);
});

const byMiniZinc = (problem) =>
  allByMiniZinc(formatConstraints(problem, 'minizinc'))
    .split('----------\n')
    .slice(0, -1)
    .map((solution) =>
      Object.fromEntries(
        solution
          .trim()
          .split('\n')
          .map((line) => line.split(' = ')),
      ),
    );

test.skipIf(!hasMiniZinc)('MiniZinc prints the problem’s own names and words', () => {
  const problem = parseConstraints(ODD);
  const theirs = byMiniZinc(problem);
  expect(Object.keys(theirs[0])).toEqual(problem.variables.map(({ name }) => name));
  expect(listed(theirs)).toEqual(listed(solveConstraints(problem).solutions));
});

test.skipIf(!hasMiniZinc)('MiniZinc agrees with brute force', () => {
  // One model holds many problems, since MiniZinc is slow to start. `Case` picks one and pins the rest.
  const cases = Array.from({ length: 30 }, (_, seed) => randomProblem(seed, `_${seed}`));
  const lines = cases.flatMap(({ text }, index) => {
    const { variables, constraints } = parseConstraints(text);
    const pins = variables.map(({ name, values }) => `${name} = ${values[0]}`).join(' and ');
    return [
      ...text.split('\n').slice(0, variables.length),
      ...constraints.map((constraint) => `Case != ${index} or ${constraint.text}`),
      `Case = ${index} or ${pins}`,
    ];
  });
  const theirs = byMiniZinc(
    parseConstraints([`Case : 0..${cases.length - 1}`, ...lines].join('\n')),
  );
  cases.forEach(({ text, solutions }, index) => {
    const own = theirs
      .filter(({ Case }) => Number(Case) === index)
      .map((each) => Object.values(each).slice(1 + 6 * index, 7 + 6 * index));
    expect(listed(own), text).toEqual(listed(solutions));
  });
});

test('a Kakuro’s solutions match its constraint problem’s, one to one', () => {
  const caged = (clue, cells) =>
    parsePuzzle(String.raw`
#   12\ 15\ 18\
\6  1  .  .
\15 .  5  .
\24 .  .  .

cage P product ${clue} ${'r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2 r3c3'.split(' ', cells).join(' ')}`);
  const products = [
    caged(720, 6),
    caged(5040, 7),
    caged(40_320, 8),
    caged(362_880, 9),
    caged(11, 7),
  ];
  const samples = Array.from({ length: 30 }, (_, seed) =>
    smallPuzzle(seed, { extras: true, mostCells: 6 }),
  );
  for (const puzzle of [teaching, ...products, ...samples]) {
    const { solutions } = solveConstraints(parseConstraints(formatPuzzle(puzzle, 'constraints')));
    const digits = solutions.map((solution) =>
      Object.values(solution).slice(0, puzzle.cells.length),
    );
    expect(listed(digits)).toEqual(listed(solveAll(puzzle, Infinity)));
  }
});

test('a Kakuro with too many cells is refused', () => {
  const puzzle = parsePuzzle(
    '12#'.repeat(40).concat('\n', '21#'.repeat(40), '\n', '#'.repeat(120), '\n').repeat(13),
  );
  expect(() => formatPuzzle(puzzle, 'constraints')).toThrow(/at most 2000 variables.*needs 2080/);
});
