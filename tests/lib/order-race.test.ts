import { expect, test } from 'vitest';
import { countCandidates } from '../../src/lib/propagate/candidates.ts';
import { raceToFixpoint } from '../../src/lib/studies/propagation/order-race.ts';
import { bundled } from '../support/puzzles.ts';

test('routes of different lengths all end at the same candidates', () => {
  const { clever, random, others } = raceToFixpoint(bundled('staircase'), 0, 50);
  expect(clever.map(({ candidates }) => countCandidates(candidates))).toEqual([
    63, 53, 43, 35, 29, 26, 22, 19, 16,
  ]);
  expect(random.at(-1).candidates).toEqual(clever.at(-1).candidates);
  expect(new Set(others.map((route) => route.at(-1)))).toEqual(new Set([16]));
  expect(new Set(others.map(({ length }) => length)).size).toBeGreaterThan(10);
});
