import { randomAnswer } from '../src/lib/design/draft.ts';
import { generate } from '../src/lib/design/generate.ts';
import { unclued } from '../src/lib/design/layout.ts';
import { makeUnique } from '../src/lib/design/make-unique.ts';
import { LEVELS } from '../src/lib/explain/grade.ts';
import { seededRandom } from '../src/lib/design/random.ts';
import { range } from '../src/lib/digits/clue.ts';
import { cluedFrom } from '../src/lib/puzzle/clues.ts';
import type { Puzzle } from '../src/lib/puzzle/model.ts';
import { hasUniqueSolution } from '../src/lib/search/solve.ts';
import { percentile, rounded } from './trials.ts';

function randomFills(side: number, count: number): Puzzle[] {
  return range(1, count).map((seed) => {
    const layout = generate({ rows: side, cols: side, seed, level: LEVELS[seed % LEVELS.length] });
    return cluedFrom(layout, randomAnswer(layout, seededRandom(seed)));
  });
}

function measure(title: string, drafts: readonly Puzzle[]): Record<string, string | number> {
  const kept: number[] = [];
  const times = drafts.map((draft) => {
    const start = process.cpuUsage();
    const made = makeUnique(draft);
    const { user, system } = process.cpuUsage(start);
    if (made) {
      if (!hasUniqueSolution(made)) throw new Error(`${title}: a result is not unique.`);
      const same = made.runs.filter(({ clue }, run) => clue === draft.runs[run].clue);
      kept.push(same.length / draft.runs.length);
    }
    return (user + system) / 1000;
  });
  return {
    drafts: title,
    'made unique': `${kept.length} of ${drafts.length}`,
    'median CPU ms': rounded(percentile(times, 0.5)),
    'worst CPU ms': rounded(percentile(times, 1)),
    'median clues kept': kept.length > 0 ? `${Math.round(100 * percentile(kept, 0.5))}%` : '',
  };
}

export function benchMakingUnique(): void {
  const allWhite = unclued(range(1, 9).map(() => range(1, 9).map(() => true)));
  console.log('\nMaking random fills of generated layouts unique, each result checked:');
  console.table([
    measure('8×8', randomFills(8, 100)),
    measure('12×12', randomFills(12, 10)),
    measure('9×9, all white', [allWhite]),
  ]);
}
