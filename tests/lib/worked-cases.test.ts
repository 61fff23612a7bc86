import { expect, test } from 'vitest';
import { openLayout, squareWithTypo } from '../../src/lib/design/squares.ts';
import { setOf } from '../../src/lib/digits/digit-set.ts';
import { describeGrandTotals, effortFrame } from '../../src/lib/studies/search/effort-frame.ts';
import { plainText } from '../../src/lib/narration/words/sentence.ts';
import { takeCensus } from '../../src/lib/studies/designing/census.ts';
import { exhaust } from '../../src/lib/studies/search/comparison.ts';
import { firstOrders } from '../../src/lib/studies/common/run-cost.ts';
import { withMagicBars } from '../../src/widgets/chapters/designing/magic-bars.ts';

test('a search that fails shows the run at fault in its last grid, which only looks solved', () => {
  const { puzzle } = squareWithTypo(3, 1);
  const frame = effortFrame(puzzle, exhaust(puzzle), false);
  expect(frame.outcome).toBe('contradiction');
  expect(frame.groups.map((run) => puzzle.runs[run].clue)).toEqual([11]);
  expect(plainText(frame.sentence)).toMatch(/15 nodes.*11 down comes to .*12, not 11/);
  expect(plainText(describeGrandTotals(puzzle))).toMatch(/51 .* 50, so there is no solution/);
});

test('a search of the square that was meant ends on a solution', () => {
  const { original } = squareWithTypo(3, 1);
  expect(effortFrame(original, exhaust(original), false).outcome).toBe('solved');
  expect(plainText(describeGrandTotals(original))).toContain('rule nothing out');
});

test('orders are listed smallest first, up to a limit', () => {
  expect(firstOrders(setOf([1, 2, 4]), 9)).toEqual(['124', '142', '214', '241', '412', '421']);
  expect(firstOrders(setOf([1, 2, 4]), 3)).toEqual(['124', '142', '214']);
});

test('the fill shown for a bar has that many magic blocks, and the likelier verdict', () => {
  const layout = openLayout(3, 2);
  const census = takeCensus(layout);
  const { bars } = withMagicBars({ layout, ...census });
  expect(bars.map(({ magicRuns }) => magicRuns.length)).toEqual(
    census.byMagic.flatMap(({ fills }, magic) => (fills > 0 ? [magic] : [])),
  );
  for (const { solutions, share } of bars) expect(solutions).toHaveLength(share >= 0.5 ? 1 : 2);
});
