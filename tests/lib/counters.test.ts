import { expect, test } from 'vitest';
import { largeDraft, openBlock } from '../../bench/hard-grids.ts';
import { plainSearch } from '../../src/lib/search/plain-search.ts';
import { strongSearch } from '../../src/lib/search/strong-search.ts';
import { bundled } from '../support/puzzles.ts';

const BOARDS = ['teaching', 'ripple', 'newspaper', 'backs-up', 'two-answers', 'pentomino'];

const PUZZLES = {
  ...Object.fromEntries(BOARDS.map((name) => [name, bundled(name)])),
  'open 7×9': openBlock(7, 9, 0),
  'open 8×8, spoilt': openBlock(8, 8, 0, { moves: 2 }, 8),
  'draft of 16': largeDraft(16, 0.25, 1),
  'draft of 16, spoilt': largeDraft(16, 0.25, 2, { moves: 2 }),
  'draft of 40': largeDraft(40, 0.25, 0),
};

const counters = ({ solutions, guesses, revisions }) =>
  `${solutions.length} found, ${guesses} guesses, ${revisions} revisions`;

// The counters are the same on every machine, so a refactoring that keeps them has kept the search.
test('both searches do the work that they did', async () => {
  const lines = [
    ...BOARDS.flatMap((name) =>
      ['union', 'combinations', 'exact'].map((strength) => {
        const result = plainSearch(PUZZLES[name], { limit: 2, budget: 200_000, strength });
        return `plain, ${strength}, ${name}: ${counters(result)}`;
      }),
    ),
    ...Object.entries(PUZZLES).map(
      ([name, puzzle]) => `strong, ${name}: ${counters(strongSearch(puzzle, { limit: 2 }))}`,
    ),
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('counters.txt');
});
