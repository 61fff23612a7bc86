import { range } from '../src/lib/digits/clue.ts';
import { generate } from '../src/lib/design/generate.ts';
import { gradeOf, LEVELS } from '../src/lib/explain/grade.ts';
import { hasUniqueSolution } from '../src/lib/search/solve.ts';
import { percentile, rounded, timed } from './trials.ts';

const SEEDS = range(1, 21);

export function benchGenerating(): void {
  const rows = [8, 12, 16].flatMap((side) =>
    LEVELS.map((level) => {
      const times = SEEDS.map((seed) => {
        const [puzzle, milliseconds] = timed(() =>
          generate({ rows: side, cols: side, seed, level }),
        );
        if (!hasUniqueSolution(puzzle) || gradeOf(puzzle)?.level !== level)
          throw new Error(`Seed ${seed} gave a wrong ${level} puzzle.`);
        return milliseconds;
      });
      return {
        size: `${side}×${side}`,
        level,
        'median ms': rounded(percentile(times, 0.5)),
        'worst ms': rounded(percentile(times, 1)),
      };
    }),
  );
  console.log(`\nGenerating, over ${SEEDS.length} seeds, each puzzle checked:`);
  console.table(rows);
}
