import { describe, expect, test } from 'vitest';
import { formatPuzzle, parsePuzzle } from '../../src/lib/index.ts';
import { allKeys, entryOf } from '../../src/widgets/catalogue.ts';
import { Session } from '../../src/widgets/kit/session/session.ts';
import { packed } from '../../src/widgets/kit/catalogue/entry.ts';
import { openChanges, setupWithPuzzle } from '../../src/widgets/kit/catalogue/open.ts';
import { puzzleLimit } from '../../src/widgets/kit/catalogue/puzzle-limit.ts';
import { WATCHED_VIEWS } from '../../src/widgets/lab/watch/watched-views.ts';
import { drawn, figureAt, nonsenseIn } from '../support/figures.ts';
import { bundled, changed, openSquare, teaching } from '../support/puzzles.ts';

const PUZZLES = {
  'one solution': bundled('two-by-two'),
  'no solution': changed(teaching, '11 across', 12),
  'an impossible clue': changed(teaching, '3 across', 45),
  'a missing clue': changed(teaching, '7 down', null),
  'several solutions': bundled('two-answers'),
  'one run': bundled('one-run'),
  cages: bundled('pentomino-warm-up'),
  'no clues': parsePuzzle('# # #\n# . .\n# . .\n'),
};

const keys = await allKeys();
const entries = await Promise.all(keys.map(entryOf));

describe.each(keys.filter((_, index) => entries[index].customPuzzle))('%s', (key) => {
  test.each(Object.keys(PUZZLES))('shows or refuses a puzzle with %s', async (name) => {
    const { entry, built } = await figureAt(key);
    const opening = setupWithPuzzle(entry, built, formatPuzzle(PUZZLES[name]));
    const refusal = entry.customPuzzle.refusal(PUZZLES[name]);
    if (refusal) return await expect(opening).rejects.toThrow(refusal);
    const session = new Session(await opening);
    for (let click = 0; click < 3; click++) {
      expect(nonsenseIn(drawn(built, session))).toEqual([]);
      const { now } = session.value;
      const linked = JSON.parse(JSON.stringify(packed(now)));
      expect(packed(await openChanges(entry, built, linked, built.version))).toEqual(linked);
      session.click(entry, 'forward');
    }
  });
});

test.each(WATCHED_VIEWS)('Watch’s $label takes a small puzzle', async ({ key }) => {
  expect((await entryOf(key)).customPuzzle?.refusal(teaching)).toBeNull();
});

test('a refusal names the limit, and a puzzle at the limit is taken', () => {
  const puzzle = parsePuzzle(openSquare(4, 10));
  expect(puzzleLimit({ cells: 16, side: 4, runLength: 4 }).refusal(puzzle)).toBeNull();
  expect(puzzleLimit({ cells: 15 }).refusal(puzzle)).toBe(
    'This puzzle has 16 white cells, and this view takes up to 15.',
  );
  expect(puzzleLimit({ side: 3 }).refusal(puzzle)).toContain('up to 3×3');
  expect(puzzleLimit({ runLength: 3 }).refusal(puzzle)).toContain('runs of up to 3');
});
