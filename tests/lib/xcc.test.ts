import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pentominoes, queens } from '../../src/lib/studies/exact-cover/classic-covers.ts';
import { findCovers, searchLinks } from '../../src/lib/xcc/algorithm-c.ts';
import { Links } from '../../src/lib/xcc/links.ts';
import { standingOf } from '../../src/lib/xcc/standing.ts';
import { dance, isWhole } from '../../src/widgets/chapters/exact-cover/list-presses.ts';
import '../support/arbitraries.ts';
import { coverProblems, PRIMARY, SECONDARY } from '../support/cover-problems.ts';

/** Options such as 'p x:A', over the primary items that they name and the secondary item x. */
function problemOf(...options) {
  const uses = options.map((option) =>
    option.split(' ').map((use) => (use.includes(':') ? use.split(':') : use)),
  );
  return {
    primary: [...new Set(options.join('').match(/[pqr]/g))],
    secondary: ['x'],
    options: uses,
  };
}

test.each([
  [['p x:A', 'q x:A'], 1],
  [['p x:A', 'q x:B'], 0],
  [['p x:a', 'q x:A'], 0],
  [['p x', 'q x'], 0],
  [['p x:A', 'q x'], 0],
  [['p'], 1],
])('%j has %i covers', (options, count) => {
  expect(findCovers(problemOf(...options)).covers).toHaveLength(count);
});

test.each([
  [['p', 'x:A'], /Option 1 has no primary item/],
  [['p y'], /unknown item “y”/],
  [['p x x:A'], /repeats the item “x”/],
  [['p:A'], /colours the primary item “p”/],
])('%j is refused', (options, message) => {
  expect(() => findCovers(problemOf(...options))).toThrow(message);
});

test('12 queens has 14,200 covers, and the pentominoes fill 3×20 in 8 ways', () => {
  expect(findCovers(queens(12)).covers).toHaveLength(14_200);
  expect(findCovers(pentominoes(3, 20)).covers).toHaveLength(8);
});

test('a problem too large for half-size links is solved too', () => {
  const primary = Array.from({ length: 9000 }, (_, item) => String(item));
  expect(
    findCovers({ primary, secondary: [], options: primary.map((item) => [item]) }).covers[0],
  ).toHaveLength(9000);
});

test('a limit and a budget stop the search, and only the budget leaves it unfinished', () => {
  expect(findCovers(queens(8), { limit: 3 })).toMatchObject({
    covers: { length: 3 },
    finished: true,
  });
  expect(findCovers(queens(8), { budget: 50 })).toMatchObject({ nodes: 50, finished: false });
});

function bruteForceCovers({ options }) {
  const subsets = Array.from({ length: 2 ** options.length }, (_, mask) =>
    [...options.keys()].filter((index) => mask & (1 << index)),
  );
  return subsets.filter((subset) => {
    const uses = subset.flatMap((index) => options[index]).map((use) => [use].flat());
    const of = (item) => uses.filter(([name]) => name === item).map(([, colour]) => colour);
    const agree = (colours) =>
      colours.length < 2 || colours.every((colour) => colour && colour === colours[0]);
    return (
      PRIMARY.every((item) => of(item).length === 1) && SECONDARY.every((item) => agree(of(item)))
    );
  });
}

test('the covers are those that brute force finds', async () => {
  const spell = (covers) => covers.map((cover) => cover.toSorted().join()).sort();
  let found = 0;
  await fc.assert(
    fc.property(coverProblems, (problem) => {
      const { covers } = findCovers(problem);
      found += covers.length;
      expect(spell(covers)).toEqual(spell(bruteForceCovers(problem)));
    }),
    { numRuns: 400 },
  );
  expect(found).toBeGreaterThan(100);
});

test('the links are exactly restored, however the search stops', async () => {
  await fc.assert(
    fc.property(coverProblems, fc.nat(3), fc.nat(20), (problem, limit, budget) => {
      const links = new Links(problem);
      for (const options of [{}, { limit }, { budget }]) {
        searchLinks(links, options);
        expect(links).toEqual(new Links(problem));
      }
    }),
    { numRuns: 400 },
  );
});

test('what a figure shows at each step is what the links hold', async () => {
  await fc.assert(
    fc.property(coverProblems, (problem) => {
      const chosen = [];
      const observer = (event) => {
        if (event.type === 'take') chosen.push(event.option);
        if (event.type === 'untake') expect(chosen.pop()).toBe(event.option);
        if (event.type !== 'choose') return;
        const { openOptions } = standingOf(problem, chosen);
        expect(openOptions.get(PRIMARY[event.item])).toHaveLength(event.options);
        expect(Math.min(...[...openOptions.values()].map(({ length }) => length))).toBe(
          event.options,
        );
      };
      expect(findCovers(problem, { observer })).toEqual(findCovers(problem));
    }),
    { numRuns: 300 },
  );
});

test('nodes must come back in the reverse of the order they left', () => {
  expect(
    [
      [2, 3, 3],
      [2, 3, 3, 2],
      [2, 3, 2],
    ].map((presses) => isWhole(dance(presses))),
  ).toEqual([true, true, false]);
});
