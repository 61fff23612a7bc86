import { expect, test } from 'vitest';
import { parseCoverProblem } from '../../src/lib/index.ts';
import { coverStory } from '../../src/lib/narration/story/cover/cover-story.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { queens } from '../../src/lib/studies/exact-cover/classic-covers.ts';
import { boardOf } from '../../src/lib/studies/exact-cover/cover-boards.ts';
import { sandboxNaming } from '../../src/lib/studies/exact-cover/cover-naming.ts';

test('a board is read from the names of the items, and the words use it', () => {
  const problem = queens(4);
  const board = boardOf(problem, 'queens');
  expect(board?.pieces[6].squares).toEqual([{ row: 2, col: 3 }]);
  expect(
    plainText(coverStory(problem, sandboxNaming(problem, board)).frameAt(1).sentence),
  ).toContain('Put a queen in row 1, column 1, which rules out nine other options.');
  expect(boardOf(parseCoverProblem('D 1,1 1,2\n1,1 D 1,2'), 'tiling')).toMatchObject({
    rows: 1,
    cols: 2,
    pieces: [{ name: 'D' }],
  });
});

test.each([
  ['queens', 'r1 r2 c1\nr1 r2'],
  ['queens', 'r1 r2 c1\nr1 r2 c1'],
  ['tiling', 'a b\na b'],
  ['tiling', 'a 1,1\na'],
  ['tiling', '0,0 1,1\n0,0 1,1'],
  ['tiling', '1,999999\n1,999999'],
] as const)('no board of %s is drawn for %j', (kind, text) => {
  expect(boardOf(parseCoverProblem(text), kind)).toBeNull();
});
