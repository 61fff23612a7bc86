import { expect, test } from 'vitest';
import { layOutTree } from '../../src/widgets/kit/tree/tree-layout.ts';

test('leaves take columns in order, and parents sit midway over their children', () => {
  const places = layOutTree([0, 1, 1, 2, 2]);
  expect(places.map(({ parent }) => parent)).toEqual([-1, 0, 0, 2, 2]);
  expect(places.map(({ column }) => column)).toEqual([0.75, 0, 1.5, 1, 2]);
});
