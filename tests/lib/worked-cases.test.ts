import { expect, test } from 'vitest';
import { openLayout } from '../../src/lib/design/squares.ts';
import { setOf } from '../../src/lib/digits/digit-set.ts';
import { takeCensus } from '../../src/lib/studies/designing/census.ts';
import { firstOrders } from '../../src/lib/studies/common/run-cost.ts';
import { withMagicBars } from '../../src/widgets/chapters/designing/magic-bars.ts';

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
