import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { takeCensus } from '../../src/lib/studies/designing/census.ts';
import { runExperiment } from '../../src/lib/studies/designing/experiment.ts';
import { compareGrades, LEVELS } from '../../src/lib/explain/grade.ts';
import { makePiPuzzle } from '../../src/lib/studies/designing/pi.ts';
import { filmRepair } from '../../src/lib/studies/designing/repair-film.ts';
import { openLayout } from '../../src/lib/design/squares.ts';
import { parseAnswered } from '../../src/lib/formats/parse.ts';
import {
  explain,
  formatPuzzle,
  generate,
  gradeOf,
  hasUniqueSolution,
  propagate,
  solveAll,
  solveByExactCover,
} from '../../src/lib/index.ts';
import { makePentominoPuzzle, neededCages } from '../../src/lib/pentomino/make.ts';
import { normalised, orientationsOf } from '../../src/lib/pentomino/shapes.ts';
import { cluedFrom } from '../../src/lib/puzzle/clues.ts';
import { isSelfDual } from '../../src/lib/studies/sum-table/dual.ts';
import { regionsOf } from '../../src/lib/puzzle/regions.ts';
import { bruteForce } from '../support/brute-force.ts';
import { bundled, bundledText, twoByTwo } from '../support/puzzles.ts';

const lengthsOf = ({ runs }) => runs.map(({ cells }) => cells.length);

describe.each(LEVELS)('generated %s puzzles', (level) => {
  test.each([
    [4, 4],
    [4, 7],
    [6, 5],
    [8, 8],
    [5, 12],
    [20, 11],
  ])('of %i×%i are as ordered', (rows, cols) => {
    for (const seed of rows > 10 ? [1] : [1, 2, 3]) {
      const puzzle = generate({ rows, cols, seed, level });
      const places = puzzle.cells.map(({ row, col }) => [row, col]);
      expect([puzzle.rows, puzzle.cols]).toEqual([rows, cols]);
      expect(places.map(([row, col]) => [rows + 1 - row, cols + 1 - col]).reverse()).toEqual(
        places,
      );
      expect(regionsOf(puzzle)).toHaveLength(1);
      expect(lengthsOf(puzzle).filter((length) => length < 2 || length > 9)).toEqual([]);
      expect(places.length).toBeGreaterThanOrEqual(0.6 * rows * cols);
      expect(puzzle.cells.filter(({ given }) => given !== null)).toEqual([]);
      expect(gradeOf(puzzle).level).toBe(level);
      const independent =
        rows * cols <= 28 ? bruteForce : rows * cols <= 64 ? solveByExactCover : solveAll;
      expect(independent(puzzle, 2)).toHaveLength(1);
    }
  });
});

test.each([
  [2, 2, 4, 'easy'],
  [3, 2, 10, 'medium'],
  [3, 3, 10, 'hard'],
  [2, 5, 45, 'medium'],
  [3, 9, 45, 'easy'],
  [4, 4, 10, 'easy'],
  [6, 6, 10, 'medium'],
  [9, 7, 20, 'hard'],
])('a %i×%i puzzle with clues up to %i is as ordered', (rows, cols, maxClue, level) => {
  const puzzle = generate({ rows, cols, maxClue, level, seed: 1 });
  expect([puzzle.rows, puzzle.cols, gradeOf(puzzle).level]).toEqual([rows, cols, level]);
  expect(puzzle.runs.filter(({ clue, cells }) => clue > maxClue || cells.length < 2)).toEqual([]);
  expect(solveByExactCover(puzzle, 2)).toHaveLength(1);
});

test.each([1, 2, 4])(
  'the largest worksheet with the smallest sums is found from seed %i',
  (seed) => {
    const puzzle = generate({ rows: 20, cols: 20, maxClue: 10, level: 'easy', seed });
    expect(puzzle.runs.filter(({ clue, cells }) => clue > 10 || cells.length < 2)).toEqual([]);
    expect(solveAll(puzzle, 2)).toHaveLength(1);
  },
);

test('the same order gives the same puzzle, reports progress, and can be cancelled', () => {
  const order = { rows: 9, cols: 9, seed: 7, level: 'medium' };
  const reports = [];
  expect(generate(order, { onProgress: ({ settled }) => reports.push(settled) })).toEqual(
    generate(order),
  );
  expect(reports.at(-1)).toBe(1);
  expect(generate({ ...order, seed: 8 })).not.toEqual(generate(order));
  const controller = new AbortController();
  expect(() =>
    generate(order, { signal: controller.signal, onProgress: () => controller.abort() }),
  ).toThrow(/aborted/);
});

// A worksheet's link holds only its seed. If these change, links that teachers have kept give other sheets.
test('released seeds give the puzzles that they always have', () => {
  const links = [4, 7, 14].flatMap((side) =>
    LEVELS.map((level) =>
      formatPuzzle(generate({ rows: side, cols: side, seed: 1, level }), 'puzzlink'),
    ),
  );
  expect(
    createHash('sha256').update(links.join()).digest('hex').slice(0, 16),
  ).toMatchInlineSnapshot(`"9e3e4e63896a4a3d"`);
});

test.each([
  [{ rows: 1 }, {}, /2 to 20 rows and columns/],
  [{ maxClue: 3 }, {}, /4 or more, not 3/],
  [{ rows: 3, cols: 10 }, {}, /run of 10 cells, and there are only 9 digits/],
  [{ rows: 2, cols: 9 }, {}, /never has just one solution/],
  [{ rows: 2, maxClue: 14 }, {}, /at least 15/],
  [{ rows: 2, cols: 2, level: 'hard' }, {}, /There is no hard 2×2 puzzle/],
  [{ maxClue: 5 }, {}, /No easy 5×5 puzzle with clues up to 5 was found/],
  [{ seed: 0.5 }, {}, /seed must be a whole number/],
  [{ level: 'fiendish' }, {}, /easy, medium, hard/],
  [{}, { attempts: 0 }, /No easy 5×5 puzzle was found/],
])('an order that cannot be met says so, case %#', (change, options, message) => {
  expect(() => generate({ rows: 5, cols: 5, seed: 1, level: 'easy', ...change }, options)).toThrow(
    message,
  );
});

const filledGrids = readdirSync('src/content/puzzles')
  .map((file) => file.replace('.kakuro', ''))
  .filter((name) => !bundledText(name).includes('\\'));

test.each(filledGrids)('the bundled board %s has its grid as its only solution', (name) => {
  const { puzzle, answer } = parseAnswered(bundledText(name));
  expect(solveAll(puzzle, 2)).toEqual([answer]);
});

test('the five boards grow from 5×5 to 8×8, each harder than the last, with every cell in two runs', () => {
  const boards = [1, 2, 3, 4, 5].map((number) => bundled(`board-${number}`));
  const grades = boards.map(gradeOf);
  expect(boards.map(({ rows, cols }) => `${rows}×${cols}`)).toEqual([
    '5×5',
    '6×6',
    '7×7',
    '7×7',
    '8×8',
  ]);
  expect(grades.slice(1).map((grade, index) => compareGrades(grades[index], grade) < 0)).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(boards.flatMap(lengthsOf)).not.toContain(1);
});

test.each([
  [openLayout(2, 2), 4104, 1835, 580, 2.97, 8],
  [openLayout(3, 2), 179_424, 34_153, 3552, 8.93, 36],
  [bundled('staircase'), 1_432_872, 356_215, 78_690, 7.05, 41],
  [openLayout(3, 3), 43_038_576, 1_077_469, 6840, 117.19, 744],
])('the census has the known figures, case %#', (layout, fills, clueSets, unique, mean, most) => {
  expect(takeCensus(layout)).toMatchObject({
    fills,
    clueSets,
    unique,
    mean: expect.closeTo(mean, 2),
    most,
  });
});

test('the experiment agrees with the census', () => {
  const tallies = runExperiment({ layout: openLayout(2, 2), trials: 5000, seed: 1 }, () => {});
  expect(tallies[1] / 5000).toBeCloseTo(580 / 4104, 1);
  expect(tallies).toHaveLength(9);
});

test('it is self-dual clues, and not a symmetric shape, that pair solutions up', () => {
  expect(
    ['10 10 / 10 10', '3 7 / 4 6'].map((clues) => [
      isSelfDual(twoByTwo(clues)),
      hasUniqueSolution(twoByTwo(clues)),
    ]),
  ).toEqual([
    [true, false],
    [false, true],
  ]);
});

test('a filmed repair improves at every draft, and ends unique', () => {
  const { layout, drafts } = filmRepair(1);
  expect(drafts.slice(1).every(({ spare }, index) => spare < drafts[index].spare)).toBe(true);
  expect(hasUniqueSolution(cluedFrom(layout, drafts.at(-1).answer))).toBe(true);
});

test('the π puzzle spells π across, and is what its recipe makes', () => {
  const puzzle = bundled('pi');
  expect(puzzle.runs.filter(({ kind }) => kind === 'across').map(({ clue }) => clue)).toEqual([
    3, 14, 15, 9, 26, 5, 35, 8, 9,
  ]);
  expect(makePiPuzzle(1).puzzle).toEqual(puzzle);
});

describe.each(['pentomino', 'pentomino-warm-up'])('the %s puzzle', (name) => {
  const puzzle = bundled(name);

  test('is its lettered pentominoes, touching, with sums and products both', () => {
    expect(puzzle.cages.flatMap(({ cells }) => cells).sort((a, b) => a - b)).toEqual([
      ...puzzle.cells.keys(),
    ]);
    for (const cage of puzzle.cages)
      expect(orientationsOf(cage.name)).toContainEqual(
        normalised(cage.cells.map((cell) => puzzle.cells[cell])),
      );
    expect(regionsOf(puzzle)).toHaveLength(1);
    expect(new Set(puzzle.cages.map(({ kind }) => kind)).size).toBe(2);
  });

  test('has one solution, needs no guess, and needs every cage', () => {
    expect(solveByExactCover(puzzle, 2)).toHaveLength(1);
    expect([propagate(puzzle).status, explain(puzzle).status]).toEqual(['solved', 'solved']);
    expect(neededCages(puzzle)).toHaveLength(puzzle.cages.length);
  });
});

test('the demo is 12×12 with the ten cages, and its runs alone allow over 1,000 solutions', () => {
  const puzzle = bundled('pentomino');
  expect([puzzle.rows + 1, puzzle.cols + 1, puzzle.cages.map(({ name }) => name).join('')]).toEqual(
    [12, 12, 'FILPTUWXYZ'],
  );
  expect(solveAll({ ...puzzle, cages: [] }, 1001)).toHaveLength(1001);
});

test('the warm-up is what its recipe makes', () => {
  expect(
    makePentominoPuzzle({ letters: ['P', 'U'], side: 4, leastWithoutCages: 10, seed: 1 }),
  ).toEqual(bundled('pentomino-warm-up'));
});
