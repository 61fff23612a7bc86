import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_DIGITS, total } from '../../src/lib/digits/digit-set.ts';
import { countGrids } from '../../src/lib/propagate/candidates.ts';
import {
  FIELD,
  lensFor,
  stripesOf,
} from '../../src/widgets/chapters/propagation/field-geometry.ts';

const set = fc.oneof(fc.integer({ min: 0, max: ALL_DIGITS }), fc.constantFrom(1, 3, 16, 256));
const column = fc.tuple(set, set, set);

test('the field has a speck for each grid that is left, and the lens keeps them all in sight', () => {
  fc.assert(
    fc.property(column, column, (left, right) => {
      const sides = [left, right].map(stripesOf);
      const [width, height] = sides.map((side) => total(side.map(([from, to]) => to - from)));
      expect(width * height).toBe(countGrids([...left, ...right]));

      const { zoom, shifts } = lensFor(sides);
      const seen = sides.flatMap((side, axis) => side.flat().map((at) => at * zoom + shifts[axis]));
      expect(seen.filter((at) => at < 0 || at > FIELD)).toEqual([]);
    }),
  );
});
