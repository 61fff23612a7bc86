import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  countArrangementOptions,
  countColouredOptions,
  encodeByArrangement,
  encodeColouredByArrangement,
} from '../../src/lib/studies/common/encoding-by-arrangement.ts';
import { encodeWronglyByDigit } from '../../src/lib/studies/kakuro-as-xcc/wrong-covers.ts';
import { encodeWithSecondaryTiles } from '../../src/lib/encode/secondary-tiles.ts';
import { optionsForRun } from '../../src/lib/studies/common/run-cost.ts';
import { encodeWithTiles, tileEncodingSize } from '../../src/lib/encode/tiles.ts';
import { parsePuzzle, solveByExactCover } from '../../src/lib/index.ts';
import { isSolution } from '../../src/lib/puzzle/check.ts';
import { coverStory } from '../../src/lib/narration/story/cover/cover-story.ts';
import { findCovers } from '../../src/lib/xcc/algorithm-c.ts';
import { sceneOf } from '../../src/lib/narration/story/cover/tile-scene.ts';
import { smallPuzzles } from '../support/arbitraries.ts';
import { bruteForce } from '../support/brute-force.ts';
import { bundled, openSquare, spelled, teaching, twoByTwo } from '../support/puzzles.ts';

const answersOf = ({ problem, decode }) => findCovers(problem).covers.map(decode);

test.each([
  [teaching, 36, 5, 28, 32, 1],
  [twoByTwo('3 7 / 4 6'), 18, 4, 9, 8, 1],
  [twoByTwo('10 10 / 10 10'), 36, 4, 32, 48, 8],
  [bundled('staircase'), 50, 6, 45, 40, 1],
  [bundled('four-by-four'), 160, 8, 577, 208, 1],
])(
  'Knuth’s encoding has the known sizes, case %#',
  (puzzle, primary, secondary, cellOptions, absorbers, covers) => {
    const { problem } = encodeWithTiles(puzzle);
    expect(tileEncodingSize(puzzle)).toMatchObject({ primary, secondary, cellOptions, absorbers });
    expect([problem.primary.length, problem.secondary.length, problem.options.length]).toEqual([
      primary,
      secondary,
      cellOptions + absorbers,
    ]);
    expect(findCovers(problem).covers).toHaveLength(covers);
  },
);

test('the teaching puzzle is covered by 6 cell options and 7 absorbers, and by nothing without them', () => {
  const { problem, meanings } = encodeWithTiles(teaching);
  const kinds = findCovers(problem).covers[0].map((option) => meanings[option].kind);
  expect(kinds.toSorted()).toEqual([...Array(7).fill('absorber'), ...Array(6).fill('cell')]);
  expect(answersOf(encodeWithTiles(teaching, { absorbers: false }))).toEqual([]);
});

test('the arrangement encodings have the known sizes', () => {
  expect([countArrangementOptions(teaching), countColouredOptions(teaching)]).toEqual([48, 56]);
  expect(optionsForRun({ sum: 20, length: 4 }).arrangements).toBe(288);
});

test.each([
  ['tiles', encodeWithTiles, (puzzle) => tileEncodingSize(puzzle).options],
  ['secondary tiles', encodeWithSecondaryTiles, (puzzle) => tileEncodingSize(puzzle).cellOptions],
  ['an option per arrangement', encodeByArrangement, countArrangementOptions],
  ['colour as the arrangement', encodeColouredByArrangement, countColouredOptions],
])(
  'with %s, covers match solutions one to one, and the size is foretold',
  async (_, encode, count) => {
    await fc.assert(
      fc.property(smallPuzzles({ mostCells: 7 }), (puzzle) => {
        fc.pre(count(puzzle) < 4000);
        const encoding = encode(puzzle);
        expect(encoding.problem.options).toHaveLength(count(puzzle));
        expect(spelled(answersOf(encoding))).toEqual(spelled(bruteForce(puzzle)));
      }),
      { numRuns: 300 },
    );
  },
);

test('an encoding that is too large is refused with its size', () => {
  const nine = parsePuzzle(openSquare(9, 45));
  expect(() => encodeByArrangement(nine)).toThrow(/6,531,840 options/);
  expect(solveByExactCover(nine, 2).map((answer) => isSolution(nine, answer))).toEqual([
    true,
    true,
  ]);
});

test('colouring by digit finds no cover of the teaching puzzle, and three wrong ones of the 2×2', () => {
  expect(encodeWronglyByDigit(teaching).problem.options).toHaveLength(28);
  expect(answersOf(encodeWronglyByDigit(teaching))).toEqual([]);
  expect(spelled(answersOf(encodeWronglyByDigit(bundled('two-by-two'))))).toEqual([
    '1111',
    '1112',
    '1114',
  ]);
});

test('one preset never guesses, and the other starts from a tile and backs up', () => {
  const framesOf = (puzzle) => {
    const { problem, naming } = sceneOf(puzzle);
    const story = coverStory(problem, naming);
    return Array.from({ length: story.lastStep }, (_, step) => story.frameAt(step + 1));
  };
  expect(new Set(framesOf(teaching).map(({ title }) => title))).toEqual(
    new Set(['Forced', 'An exact cover']),
  );
  expect(framesOf(bundled('backs-up')).map(({ title }) => title)).toContain('Back up');
  expect(framesOf(bundled('backs-up'))[0].item).toMatch(/^tile/);
});
