import { expect, test } from 'vitest';
import { compareSearches, thinned } from '../../src/lib/studies/search/comparison.ts';
import { bundled } from '../support/puzzles.ts';

const [{ sketch, nodes }] = compareSearches(bundled('four-by-four'));
const ending = (tree, outcome) => tree.filter((node) => node.outcome === outcome).length;

test('a small tree is sketched whole', () => {
  expect([nodes, sketch.length]).toEqual([88, 88]);
});

test.each([1, 5, 20])(
  'thinned to %i dead ends, a tree keeps its solution and is still a tree',
  (most) => {
    const thin = thinned(sketch, most);
    expect(ending(thin, 'solved')).toBe(1);
    expect(ending(thin, 'contradiction')).toBeLessThanOrEqual(most);
    expect(ending(thin, 'contradiction')).toBeGreaterThan(most / 2);
    expect(thin[0].depth).toBe(0);
    thin.forEach(({ depth, outcome }, node) => {
      const next = thin[node + 1]?.depth ?? 0;
      if (outcome === 'stalled') expect(next).toBe(depth + 1);
      else expect(next).toBeLessThanOrEqual(depth);
    });
  },
);
