// @vitest-environment happy-dom
import { h, render } from 'preact';
import { expect, test } from 'vitest';
import { Discs, Dots, Labels, Links } from '../../src/widgets/kit/tree/parts.tsx';
import { hangingShape, lyingShape, pathTo } from '../../src/widgets/kit/tree/shape.ts';
import { TreeDiagram } from '../../src/widgets/kit/tree/TreeDiagram.tsx';

const ROOM = { size: [400, 200], margin: 20, widestGap: 80, depth: 3 } as const;
const SMALL = [
  { depth: 0 },
  { depth: 1, outcome: 'contradiction' },
  { depth: 1 },
  { depth: 2, outcome: 'solved' },
];
const fan = (leaves) => [
  { depth: 0 },
  ...Array.from({ length: leaves }, () => ({ depth: 1, outcome: 'contradiction' })),
];

function drawn(nodes, props, ...parts) {
  const root = document.createElement('div');
  render(h(TreeDiagram, { nodes, shape: hangingShape(nodes, ROOM), ...props }, ...parts), root);
  return root;
}
const textsOf = (root, selector) =>
  [...root.querySelectorAll(selector)].map(({ textContent }) => textContent);

test('a node gives away its outcome only once it is reached', () => {
  const root = drawn(SMALL, { reached: 3 }, h(Discs), h(Labels, { of: String }));
  expect(textsOf(root, '.tree-labels > g')).toEqual(['0', '1×', '2', '3']);
  expect(root.querySelector('.solved')).toBeNull();
});

test('chosen nodes are lit apart from the path to the current one', () => {
  const root = drawn(SMALL, { current: 2, lit: [1, 3] }, h(Labels, { of: String }));
  expect(textsOf(root, '.lit')).toEqual(['1×', '3✓']);
  expect(textsOf(root, '.on-path')).toEqual(['0', '2']);
});

test('a crowded tree takes no more elements as it grows', () => {
  const [some, many] = [100, 2000].map(
    (leaves) =>
      drawn(fan(leaves), { current: 7 }, h(Links), h(Dots), h(Discs)).querySelectorAll('*').length,
  );
  expect(many).toBe(some);
});

test('a lone root has a place, and an empty tree has no path', () => {
  expect(hangingShape(fan(0), ROOM).points).toEqual([[200, 20]]);
  expect(lyingShape(fan(0)).size.every((length) => length > 0)).toBe(true);
  expect(pathTo(hangingShape([], ROOM), 0)).toEqual([]);
});
