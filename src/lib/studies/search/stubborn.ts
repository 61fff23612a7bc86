import { cluedFrom } from '../../puzzle/clues.ts';
import type { Puzzle } from '../../puzzle/model.ts';
import { strongSearch } from '../../search/strong-search.ts';
import { Workbench } from '../../design/draft.ts';
import { generateAnswered } from '../../design/generate.ts';
import { seededRandom } from '../../design/random.ts';

const SEARCH_BUDGET = 5000;
const CHANGES_PER_BOARD = 3000;

/** A puzzle with exactly one solution, that no strength of propagation finishes. */
export function findBoardNeedingSearch(side: number, seed: number): Puzzle {
  const random = seededRandom(seed);
  for (;;) {
    const { puzzle, answer: start } = generateAnswered({
      rows: side,
      cols: side,
      seed: random.below(2 ** 31),
      level: 'hard',
    });
    const bench = new Workbench(puzzle, 'exact');
    let answer = start;
    for (let change = 0; change < CHANGES_PER_BOARD; change++) {
      const next = bench.changed(answer, random.below(answer.length), random) ?? answer;
      const { solutions, guesses, finished } = strongSearch(cluedFrom(puzzle, next), {
        limit: 2,
        budget: SEARCH_BUDGET,
      });
      if (!finished || solutions.length > 1) continue;
      if (guesses > 0) return cluedFrom(puzzle, next);
      answer = next;
    }
  }
}
