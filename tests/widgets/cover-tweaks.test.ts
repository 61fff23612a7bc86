import { expect, test } from 'vitest';
import { puzzleNamed } from '../../src/content/puzzles.ts';
import { encodeWithTiles, sampleCellOptions } from '../../src/lib/encode/tiles.ts';
import { attemptFrames } from '../../src/lib/studies/kakuro-as-xcc/attempt-frames.ts';
import { sceneOf } from '../../src/lib/narration/story/cover/tile-scene.ts';
import { cellOptionFrame, endingOf } from '../../src/lib/narration/story/cover/tile-stories.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { cluesOf, withClues } from '../../src/lib/puzzle/clues.ts';
import { verdictOf } from '../../src/lib/search/verdict.ts';
import { dualClues } from '../../src/lib/studies/sum-table/dual.ts';

const teaching = puzzleNamed('teaching');
const caged = puzzleNamed('pentomino-warm-up');
const all = (puzzle, clue) =>
  withClues(
    puzzle,
    cluesOf(puzzle).map(() => clue),
  );
const ending = (puzzle, absorbers) => endingOf(sceneOf(puzzle, absorbers), verdictOf(puzzle));

test('absorbers complete the cover of any solution', () => {
  for (const puzzle of [teaching, caged, all(teaching, null)]) {
    expect(ending(puzzle, false).title).toBe('No cover');
    const { standing, title } = ending(puzzle, true);
    expect(title).toBe('An exact cover');
    expect(sceneOf(puzzle).problem.primary.every((item) => standing.claims.has(item))).toBe(true);
  }
});

test('clues with no sets give no options and no cover', () => {
  const puzzle = all(teaching, 1);
  expect(plainText(attemptFrames({ puzzle, version: 'cells' })[0].sentence)).toContain('no cover');
  expect(cellOptionFrame(sceneOf(puzzle), 0, 0).title).toBe('This cell has no options');
  expect(plainText(ending(puzzle, true).sentence)).toContain('no solution');
});

test('an encoding that is too large is counted and not built', () => {
  const scene = sceneOf(all(puzzleNamed('pentomino'), null));
  expect(scene.tooMany).toBeGreaterThan(40_000);
  expect(cellOptionFrame(scene, 0, 0).option).toBeUndefined();
  expect(attemptFrames({ puzzle: scene.puzzle, version: null })).toMatchObject([
    { title: 'Too many options' },
  ]);
});

test('a sample of a cell’s options agrees with the encoding', () => {
  const own = encodeWithTiles(caged).meanings.filter(({ cell }) => cell === 2);
  expect(sampleCellOptions(caged, 2, 2)).toEqual({ count: own.length, first: own.slice(0, 2) });
});

test('a clue of ten times its length has no dual', () => {
  expect(dualClues(all(teaching, 20))).toBeUndefined();
  expect(dualClues(all(teaching, null))).toEqual(cluesOf(all(teaching, null)));
});
