import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tileEncodingSize } from '../../src/lib/encode/tiles.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { isSolution } from '../../src/lib/puzzle/check.ts';
import { attemptFrames } from '../../src/lib/studies/kakuro-as-xcc/attempt-frames.ts';
import { compareMethods } from '../../src/lib/studies/kakuro-as-xcc/costs.ts';
import {
  attemptAt,
  ENCODING_VERSIONS,
} from '../../src/lib/studies/kakuro-as-xcc/encoding-attempts.ts';
import { watchingFrames } from '../../src/lib/studies/kakuro-as-xcc/watching-tiles.ts';
import { smallPuzzles } from '../support/arbitraries.ts';
import { bruteForce } from '../support/brute-force.ts';
import { bundled, teaching } from '../support/puzzles.ts';

const tileCosts = (puzzle) =>
  compareMethods(puzzle)
    .encodings.filter(({ label }) => /tiles/i.test(label))
    .map(({ options, guesses }) => [options, guesses]);

test.each([
  ['teaching', [28, 0], [60, 0]],
  ['four-by-four', [577, 155], [785, 155]],
  ['absorbers-win', [64, 2], [104, 0]],
])('%s costs %j with secondary tiles, and %j with absorbers', (name, secondary, knuth) => {
  expect(tileCosts(bundled(name))).toEqual([secondary, knuth]);
});

test('each attempt on the teaching puzzle shows the flaw that the next one mends', () => {
  expect(ENCODING_VERSIONS.map((version) => attemptAt(teaching, version).covers)).toEqual([
    112, 54, 1, 0,
  ]);
  const frames = attemptFrames({ puzzle: teaching, version: null });
  expect(frames.map(({ faults }) => faults.filter(Boolean))).toEqual([
    ['repeats 1', 'repeats 1'],
    ['not 11', 'not 11'],
    [],
    [],
  ]);
  expect(plainText(frames[1].sentence)).toContain('mixes {2,9} and {4,7}');
});

test('the attempts and the race agree with the rules on any puzzle', () => {
  fc.assert(
    fc.property(smallPuzzles({ mostCells: 5 }), (puzzle) => {
      fc.pre(tileEncodingSize(puzzle).options < 1500);
      const solutions = bruteForce(puzzle);
      for (const version of ENCODING_VERSIONS) {
        const { samples, right, isAll } = attemptAt(puzzle, version);
        for (const { answer, audits } of samples)
          expect(audits.every(({ fault }) => !fault)).toBe(isSolution(puzzle, answer));
        if (isAll && ['cells', 'colours'].includes(version)) expect(right).toBe(solutions.length);
      }
      const frames = watchingFrames(puzzle);
      for (const lane of [0, 1]) {
        const turns = new Set(frames.map(({ runners }) => runners[lane].turn));
        const found = [...turns].filter(({ kind }) => kind === 'solution');
        for (const { digits } of found) expect(isSolution(puzzle, digits)).toBe(true);
        if (frames.at(-1).runners[lane].isDone)
          expect(found).toHaveLength(Math.min(2, solutions.length));
      }
    }),
    { numRuns: 100 },
  );
});

test('where absorbers win, no cell is forced, one tile is, and the rest follows', () => {
  const frames = watchingFrames(bundled('absorbers-win'));
  expect(plainText(frames[0].sentence)).toContain('one option for the 5 of {5,7,8,9} in 29 across');
  const [cells, tiles] = frames
    .at(-1)
    .runners.map(({ track }) => track.filter((kind) => kind !== 'forced'));
  expect(cells).toEqual(['guess', 'dead end', 'retry', 'solution']);
  expect(tiles).toEqual(['solution']);
});
