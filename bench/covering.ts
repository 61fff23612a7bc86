import { DancingLinks } from 'dancing-links';
import { encodeWithTiles } from '../src/lib/encode/tiles.ts';
import { findCovers } from '../src/lib/xcc/algorithm-c.ts';
import { itemOf, type CoverProblem } from '../src/lib/xcc/problem.ts';
import type { Case } from './cases.ts';
import { pentominoes, queens } from '../src/lib/studies/exact-cover/classic-covers.ts';
import { checkTrials } from './solving.ts';
import { percentile, rounded, runTrials, timed } from './trials.ts';

const KAKURO_BUDGET = 100_000;

function countWithPeer({ primary, secondary, options }: CoverProblem): number {
  const columnsIn = (items: readonly string[], names: readonly string[]): number[] =>
    names.map((name) => items.indexOf(name)).filter((column) => column >= 0);
  const solver = new DancingLinks<number>().createSolver({
    primaryColumns: primary.length,
    secondaryColumns: secondary.length,
  });
  options.forEach((option, index) => {
    const names = option.map(itemOf);
    solver.addSparseConstraint(index, {
      primary: columnsIn(primary, names),
      secondary: columnsIn(secondary, names),
    });
  });
  return solver.findAll().length;
}

/** Building the links and listing every cover, against the npm package dancing-links. */
export function benchCovering(): void {
  const problems = [
    { name: '12 queens', problem: queens(12), covers: 14_200, passes: 5 },
    { name: 'Pentominoes in 6×10', problem: pentominoes(6, 10), covers: 9356, passes: 2 },
  ];
  const rows = problems.map(({ name, problem, covers, passes }) => {
    const solvers = [
      (): number => findCovers(problem).covers.length,
      (): number => countWithPeer(problem),
    ];
    const best = [Infinity, Infinity];
    for (let pass = 0; pass < passes; pass++) {
      solvers.forEach((solver, index) => {
        const [count, milliseconds] = timed(solver);
        if (count !== covers) throw new Error(`${name} has ${covers} covers, not ${count}.`);
        best[index] = Math.min(best[index], milliseconds);
      });
    }
    return {
      name,
      'ours ms': rounded(best[0]),
      'dancing-links ms': rounded(best[1]),
      ratio: rounded(best[0] / best[1]),
    };
  });
  console.log('\nExact cover, every count checked:');
  console.table(rows);
}

export function benchKakuroByCover(title: string, cases: readonly Case[]): void {
  const trials = runTrials(
    (puzzle) => {
      const { problem, decode } = encodeWithTiles(puzzle);
      const { covers, finished } = findCovers(problem, { limit: 2, budget: KAKURO_BUDGET });
      return { solutions: covers.map(decode), finished };
    },
    cases.map(({ puzzle }) => puzzle),
    1,
  );
  checkTrials('Exact cover', cases, trials);
  const times = trials
    .filter(({ count }) => count !== null)
    .map(({ milliseconds }) => milliseconds);
  console.log(
    `\n${title}, by exact cover: ${times.length} of ${cases.length} finished within ${KAKURO_BUDGET} options taken, and none wrong.`,
  );
  if (times.length > 0)
    console.log(`Median of those finished: ${rounded(percentile(times, 0.5))} ms.`);
}
