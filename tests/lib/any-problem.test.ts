import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/content/puzzles.ts';
import { isSolution } from '../../src/lib/csp/backtrack.ts';
import { parseConstraints, solveConstraints } from '../../src/lib/index.ts';
import { otherPart, traceArcs } from '../../src/lib/studies/any-problem/arc-trace.ts';
import { traceCutset, withPairsJoined } from '../../src/lib/studies/any-problem/cutset-trace.ts';
import { EXAMPLE_NAMES, exampleNamed } from '../../src/lib/studies/any-problem/examples.ts';
import { findingsOf } from '../../src/lib/studies/any-problem/findings.ts';
import { traceRepairs } from '../../src/lib/studies/any-problem/repair-trace.ts';
import { traceSearches } from '../../src/lib/studies/any-problem/search-trace.ts';
import { tweaked } from '../../src/lib/studies/any-problem/tweaks.ts';
import { endOf, lookAhead, waveOfTweak } from '../../src/lib/studies/any-problem/wave.ts';
import { randomProblem } from '../support/constraint-problems.ts';

const exampleOf = (name, queens = 6) =>
  exampleNamed(name, { queens, puzzle: puzzleNamed('teaching') });
const problemOf = (name, queens?) => parseConstraints(exampleOf(name, queens).text);
const FORWARD = { inference: 'forward', variableOrder: 'mrv', valueOrder: 'given' };
const RANDOM = Array.from({ length: 120 }, (_, seed) => {
  const { text, solutions } = randomProblem(seed);
  return { text, problem: parseConstraints(text), solutions: solutions.map(String).sort() };
});
const hasEmpty = (domains) => domains.some(({ length }) => length === 0);

test.each([
  ['map', 18],
  ['queens', 4],
  ['sudoku', 1],
  ['addition', 7],
  ['kakuro', 1],
])('%s has %i solutions', (name, count) => {
  expect(solveConstraints(problemOf(name)).solutions).toHaveLength(count);
});

test.each(EXAMPLE_NAMES)('%s opens on a dead end that only arc consistency sees', (name) => {
  const looking = lookAhead(
    tweaked(problemOf(name), { given: exampleOf(name).telling, dropped: [] }),
  );
  expect(looking.failure).toBeUndefined();
  expect(hasEmpty(endOf(looking))).toBe(true);
});

test('with WA red and Q green, forward checking leaves NT and SA only blue', () => {
  const { start } = lookAhead(
    tweaked(problemOf('map'), { given: exampleOf('map').telling, dropped: [] }),
  );
  expect(start.slice(1, 3)).toEqual([['blue'], ['blue']]);
});

test('AC-3 strikes nothing from the bare map, and taking SA away leaves a path and an island', () => {
  const problem = problemOf('map');
  expect(
    traceArcs({ problem, moves: [] }).steps.flatMap(({ revision }) => revision?.lost ?? []),
  ).toEqual([]);
  expect(traceCutset({ problem, away: null })).toMatchObject({
    away: [2],
    trees: 2,
    ending: 'solved',
  });
  expect(traceCutset({ problem, away: [0] }).tangle).toEqual([1, 2, 3, 4, 5]);
});

test('a wave ends where AC-3 would from the start, whether or not the earlier values had settled', () => {
  const given = [
    { variable: 0, value: 2 },
    { variable: 1, value: 5 },
  ];
  const [added, afresh] = [true, false].map((isAdded) =>
    waveOfTweak({ problem: problemOf('queens', 8), given, dropped: [3], isAdded }),
  );
  expect(endOf(added)).toEqual(endOf(afresh));
  expect(added.start).not.toEqual(afresh.start);
});

test('arcs taken out of turn reach the same domains', () => {
  const problem = problemOf('addition');
  const moves = [0, 1, 2, 5].map((at) => ({ at, arc: 16 - 3 * at }));
  const { steps } = traceArcs({ problem, moves });
  expect(steps[2].revision.arc.index).toBe(13);
  expect(steps.at(-1).domains).toEqual(traceArcs({ problem, moves: [] }).steps.at(-1).domains);
});

test('splitting domains, and trying each other part, meets every solution once', () => {
  const problem = problemOf('addition');
  const found = [];
  for (let moves = []; moves;) {
    const trace = traceArcs({ problem, moves });
    const at = trace.steps.length - 1;
    const { domains } = trace.steps[at];
    const variable = domains.findIndex(({ length }) => length > 1);
    if (!hasEmpty(domains) && variable >= 0) {
      moves = [...moves, { at, variable, kept: domains[variable].slice(1), isSecond: false }];
      continue;
    }
    if (!hasEmpty(domains)) found.push(domains.join());
    moves = otherPart(trace, moves, at);
  }
  const expected = solveConstraints(problem).solutions.map((each) => Object.values(each).join());
  expect(found.sort()).toEqual(expected.sort());
});

test('a cutset and its trees solve whatever can be solved', () => {
  for (const { text, problem, solutions } of RANDOM) {
    const { ending, steps } = traceCutset({ problem: withPairsJoined(problem), away: null });
    expect(ending, text).toBe(solutions.length > 0 ? 'solved' : 'none');
    const last = steps.at(-1);
    if (ending === 'solved')
      expect(solutions, text).toContain(String(last.domains ?? last.node.domains));
  }
});

test('a reader’s guess comes first, and loses no solution', () => {
  for (const { text, problem, solutions } of RANDOM) {
    const guesses = [{ variable: 3, value: problem.variables[3].values.at(-1) }];
    const [{ nodes }] = traceSearches({ problem, strategies: [FORWARD], guesses, findsAll: true });
    expect(
      nodes
        .filter(isSolution)
        .map(({ assignment }) => String(assignment))
        .sort(),
      text,
    ).toEqual(solutions);
    if (problem.variables[3].values.length > 1 && !nodes[0].failure)
      expect(nodes[1].guess.variable).toBe(3);
  }
});

test('min-conflicts calls only a solution solved, and never moves to a worse value', () => {
  for (const { text, problem, solutions } of RANDOM) {
    const { ending, steps } = traceRepairs({ problem, seed: 1 });
    expect(solutions.includes(String(steps.at(-1).assignment)), text).toBe(ending === 'solved');
  }
  const counts = traceRepairs({ problem: problemOf('queens', 12), seed: 2 }).steps.map(
    ({ broken }) => broken.length,
  );
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
});

test('the findings count what brute force counts, and keep every value that a solution uses', () => {
  for (const { text, problem, solutions } of RANDOM) {
    const { domains, first, ...count } = findingsOf({ problem, strategy: FORWARD });
    expect(count, text).toEqual({ solutions: solutions.length, isCounted: true });
    expect(
      first?.assignment.every((value, variable) => domains[variable].includes(value)) ?? true,
    ).toBe(true);
  }
});
