import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findBoardNeedingSearch } from '../../src/lib/studies/search/comparison.ts';
import { only } from '../../src/lib/digits/digit-set.ts';
import { explain, solveAll } from '../../src/lib/index.ts';
import { checkPosition } from '../../src/lib/play/check.ts';
import { hintFor } from '../../src/lib/narration/story/play/hint.ts';
import { blankPosition, withEntry } from '../../src/lib/play/position.ts';
import { solvingOrder } from '../../src/lib/narration/story/play/solving-order.ts';
import { startingCandidates } from '../../src/lib/propagate/candidates.ts';
import { hintRemark } from '../../src/lib/narration/story/play/play-frames.ts';
import { smallPuzzles } from '../support/arbitraries.ts';
import { bruteForce } from '../support/brute-force.ts';
import { expectJustified, leadsToContradiction } from '../support/justify.ts';
import { bundled, changed, teaching, twoByTwo } from '../support/puzzles.ts';

test('each step is justified by its own reason, and no solution is lost', async () => {
  await fc.assert(
    fc.property(smallPuzzles(), (puzzle) => {
      const explanation = explain(puzzle);
      const left = expectJustified(puzzle, explanation);
      const solutions = bruteForce(puzzle, 30);
      expect(
        solutions.every((solution) => solution.every((digit, cell) => left[cell].includes(digit))),
      ).toBe(true);
      if (explanation.status === 'solved') expect(solutions).toHaveLength(1);
      if (explanation.status === 'contradiction') expect(solutions).toEqual([]);
      for (const text of explanation.steps.flatMap((step) => [step.text, ...step.chain]))
        expect(text).not.toMatch(/undefined|NaN| [,.]| {2}/);
    }),
    { numRuns: 800 },
  );
});

test('it says when it is stuck, and uses the totals before a what-if', () => {
  expect(explain(twoByTwo('3 3 / 3 3'))).toMatchObject({
    status: 'stalled',
    conclusion: expect.stringMatching(/stuck/),
  });
  expect(explain(bundled('bridge')).steps.map(({ technique }) => technique)).toContain(
    'region-totals',
  );
});

test('no link can be dropped from the chain of a what-if', () => {
  let chains = 0;
  for (const puzzle of [
    bundled('four-by-four'),
    ...[1, 2, 3, 4].map((seed) => findBoardNeedingSearch(6, seed)),
  ]) {
    const candidates = startingCandidates(puzzle);
    for (const { technique, groups, removed, chain } of explain(puzzle).steps) {
      if (technique === 'what-if') {
        chains++;
        expect(chain).toHaveLength(groups.length);
        expect(
          groups.map((_, link) =>
            leadsToContradiction(puzzle, candidates, groups.toSpliced(link, 1), removed[0]),
          ),
        ).not.toContain(true);
      }
      for (const { cell, digit } of removed) candidates[cell] &= ~only(digit);
    }
  }
  expect(chains).toBeGreaterThan(2);
});

describe('help for a player', () => {
  test.each(['board-1', 'board-5', 'four-by-four', 'bridge', 'pentomino'])(
    'hints alone finish %s',
    (name) => {
      const puzzle = bundled(name);
      let position = blankPosition(puzzle);
      for (let hint = hintFor(puzzle, position); hint.next; hint = hintFor(puzzle, position))
        position = hint.next;
      expect([position.entries]).toEqual(solveAll(puzzle, 2));
      expect(
        solvingOrder(puzzle)
          .fills.map(({ cell, digit }) => [cell, digit])
          .sort(([a], [b]) => a - b),
      ).toEqual([...position.entries.entries()]);
    },
  );

  test('a hint starts from the player’s digits, and gives no digit before its last tier', () => {
    const hint = hintFor(teaching, withEntry(blankPosition(teaching), 3, 7));
    expect(hint).toMatchObject({
      technique: 'last-cell',
      next: { entries: [null, null, 4, 7, null, null] },
    });
    expect(
      [1, 2, 3].map((tier) =>
        hintRemark(teaching, hint, tier).sentence.some(({ type }) => type === 'digits'),
      ),
    ).toEqual([false, false, true]);
  });

  test('a wrong entry comes first', () => {
    expect(hintFor(teaching, withEntry(blankPosition(teaching), 0, 1))).toMatchObject({
      kind: 'wrong-entries',
      cell: 0,
    });
  });

  test('any valid answer is right, and a wrong puzzle is not blamed on the player', () => {
    const checkEntries = (puzzle, entries) =>
      checkPosition(puzzle, { ...blankPosition(puzzle), entries });
    const ambiguous = twoByTwo('3 3 / 3 3');
    expect(
      [
        [1, 2, 2, 1],
        [2, 1, 1, 2],
      ].map((entries) => checkEntries(ambiguous, entries).kind),
    ).toEqual(['right', 'right']);
    expect(checkEntries(ambiguous, [2, null, null, 1])).toEqual({
      kind: 'wrong-entries',
      cells: [3],
    });
    expect(
      checkEntries(changed(teaching, '7 down', 8), [9, null, null, null, null, null]).kind,
    ).toBe('wrong-puzzle');
  });
});
