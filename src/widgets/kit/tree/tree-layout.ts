export interface TreePosition {
  /** The parent's index, or -1 at the root. */
  readonly parent: number;
  /** Leaves take the columns 0, 1, 2 and so on, and a parent sits midway over its children. */
  readonly column: number;
}

/** Lays out a tree that is given by the depths of its nodes, in the order a search visits them. */
export function layOutTree(depths: readonly number[]): TreePosition[] {
  const latestAt: number[] = [];
  const lastChildren: number[] = [];
  const parents = depths.map((depth, node) => {
    latestAt[depth] = node;
    const parent = latestAt[depth - 1] ?? -1;
    if (parent >= 0) lastChildren[parent] = node;
    return parent;
  });
  const isLeaf = (node: number): boolean => parents[node + 1] !== node;
  let leaves = 0;
  const columns = depths.map((_, node) => (isLeaf(node) ? leaves++ : 0));
  for (let node = depths.length - 1; node >= 0; node--)
    if (!isLeaf(node)) columns[node] = (columns[node + 1] + columns[lastChildren[node]]) / 2;
  return columns.map((column, node) => ({ column, parent: parents[node] }));
}
