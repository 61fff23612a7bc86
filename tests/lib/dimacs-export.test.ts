import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import which from 'which';
import { encodeAsClauses } from '../../src/lib/encode/clauses.ts';
import { formatPuzzle, parseDimacs, parsePuzzle, solveAll } from '../../src/lib/index.ts';
import { smallPuzzle } from '../support/arbitraries.ts';
import { modelOfSolution } from '../support/clauses.ts';
import { bundled, openSquare, teaching, twoByTwo } from '../support/puzzles.ts';

const hasCadical = process.env.REQUIRE_CADICAL || which.sync('cadical', { nothrow: true });

const EVERYTHING = parsePuzzle(String.raw`
#   7\ 11\
\3  .  .
\11 .  7
#   .  .

cage P sum 7 r1c1 r1c2 r2c1
cage Q product 21 r2c2 r3c1 r3c2`);
const PUZZLES = [
  EVERYTHING,
  bundled('four-by-four'),
  twoByTwo('10 10 / 10 10'),
  twoByTwo('3 7 / 4 7'),
  twoByTwo('2 7 / 4 5'),
  parsePuzzle('\\ # # #\n# . . 4\n\ncage P product 6 r1c1 r1c2'),
  parsePuzzle(`#${' #'.repeat(10)}\n\\45${' .'.repeat(10)}`),
  ...Array.from({ length: 40 }, (_, seed) => smallPuzzle(seed, { extras: true, mostCells: 6 })),
].filter((puzzle) => solveAll(puzzle, 30).length < 30);

/** Forbids each model in turn, over all its variables, until none is left. It gives up after `most`. */
function modelsByCadical(text, most) {
  const models = [];
  while (models.length < most) {
    const input =
      text.replace(/(?<=^p cnf \d+ )\d+/m, (count) => Number(count) + models.length) +
      models.map((model) => `${model.map((literal) => -literal).join(' ')} 0\n`).join('');
    const { status, stdout, stderr } = spawnSync('cadical', ['-q'], { input, encoding: 'utf8' });
    if (status === 20) break;
    expect(status, stderr).toBe(10);
    models.push(stdout.match(/-?[1-9]\d*/g).map(Number));
  }
  return models;
}

test.skipIf(!hasCadical)('CaDiCaL’s models are our solutions, one to one', () => {
  expect(PUZZLES.length).toBeGreaterThan(30);
  expect(solveAll(EVERYTHING, 2)).toHaveLength(1);
  for (const puzzle of PUZZLES) {
    const { statements } = encodeAsClauses(puzzle);
    const ours = solveAll(puzzle, Infinity).map((each) =>
      modelOfSolution(puzzle, statements, each),
    );
    const theirs = modelsByCadical(formatPuzzle(puzzle, 'dimacs'), ours.length + 1);
    expect(theirs.map(String).sort()).toEqual(ours.map(String).sort());
  }
});

test('an export reads back as the encoding', () => {
  for (const puzzle of PUZZLES) {
    const { variables, clauses } = encodeAsClauses(puzzle);
    expect(JSON.stringify(parseDimacs(formatPuzzle(puzzle, 'dimacs')))).toBe(
      JSON.stringify({ variables, clauses }),
    );
  }
});

test('the key names every variable', () => {
  const text = formatPuzzle(EVERYTHING, 'dimacs');
  expect(text).toContain('c 10 to 18: r1c2 holds 1 to 9\n');
  expect(text).toContain('c 55: across from r1c0 uses 1 2\n');
  expect(text).toContain(`c ${parseDimacs(text).variables}: cage Q uses 1 3 7\np cnf`);
});

test('a cage’s name stays in its comment', () => {
  const cage = { kind: 'sum', name: 'P\n1 0\r2 0\u2028\u0085\0', clue: 3, cells: [0, 1] };
  expect(formatPuzzle({ ...teaching, cages: [cage] }, 'dimacs')).toContain(
    'cage P_1_0_2_0___ uses 1 2\n',
  );
});

test('a puzzle with too many clauses is refused before they are made', () => {
  expect(() => formatPuzzle(parsePuzzle(openSquare(200, 45)), 'dimacs')).toThrow(
    /would have 73,\d+,\d+ clauses, and the limit is 1,500,000/,
  );
});
