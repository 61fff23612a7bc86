import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tileEncodingSize } from '../../src/lib/encode/tiles.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { candidatesOfAnswer } from '../../src/lib/propagate/candidates.ts';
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
  expect(frames.map(({ rows }) => rows.flatMap(({ fault }) => fault ?? []))).toEqual([
    ['repeats 1', 'repeats 1'],
    ['not 11', 'not 11'],
    [],
    [],
  ]);
  expect(plainText(frames[1].sentence)).toContain('takes tiles from {2,9} and {4,7}');
});

test('the attempts and the forced moves agree with the rules on any puzzle', () => {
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
      const { outcome, candidates } = watchingFrames(puzzle).at(-1);
      if (outcome)
        expect(solutions.map(candidatesOfAnswer)).toEqual(outcome === 'solved' ? [candidates] : []);
    }),
    { numRuns: 100 },
  );
});

test('where absorbers win, no cell is forced, one tile is, and the rest follows', () => {
  const frames = watchingFrames(bundled('absorbers-win'));
  expect(Math.min(...frames[0].counts)).toBe(2);
  expect(plainText(frames[0].sentence)).toContain('the 5 of {5,7,8,9} in 29 across has just one');
  expect(frames.filter(({ title }) => title === 'Only a tile can tell')).toHaveLength(1);
  expect(frames.at(-1).outcome).toBe('solved');
  expect(plainText(watchingFrames(teaching)[0].sentence)).toContain('bought nothing');
});
