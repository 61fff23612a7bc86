import type { Arc, Network } from './network.ts';
import { lowest } from './ordering.ts';

const openArcsOf = (network: Network, open: ReadonlySet<number>, constraint: number): Arc[] =>
  network.arcsOf[constraint].filter(({ variable }) => open.has(variable));

/** How many constraints join a variable to other open ones. */
function tiesOf(network: Network, open: ReadonlySet<number>, variable: number): number {
  return network.arcsAt[variable].filter(
    ({ constraint }) => openArcsOf(network, open, constraint).length > 1,
  ).length;
}

/** What is left of the open variables when leaves have been plucked for as long as there are any. Nothing, if they form a forest. */
export function tangleOf(network: Network, open: Iterable<number>): Set<number> {
  const left = new Set(open);
  for (let before = Infinity; left.size < before;) {
    before = left.size;
    for (const variable of left) if (tiesOf(network, left, variable) < 2) left.delete(variable);
  }
  return left;
}

/** A cycle cutset: variables to take away, so that the rest have no loop. It is greedy, and may not be the smallest. */
export function cutsetOf(network: Network, open: Iterable<number>): number[] {
  const cutset: number[] = [];
  let tangle = tangleOf(network, open);
  while (tangle.size > 0) {
    const [busiest] = lowest([...tangle], (variable) => -tiesOf(network, tangle, variable));
    cutset.push(busiest);
    tangle.delete(busiest);
    tangle = tangleOf(network, tangle);
  }
  return cutset;
}

export interface Forest {
  /** Each variable after its parent, with the arc that checks it against that parent. A root has none. */
  readonly downwards: readonly { readonly variable: number; readonly arc?: Arc }[];
  /** The arcs that check a parent against its children, deepest first. */
  readonly upwards: readonly Arc[];
}

/** Hangs up each tree of the open variables by its first. They must have no loop. */
export function forestOf(network: Network, open: ReadonlySet<number>): Forest {
  const downwards: { variable: number; arc?: Arc }[] = [];
  const upwards: Arc[] = [];
  const seen = new Set<number>();
  function hang(variable: number, from?: Arc): void {
    seen.add(variable);
    downwards.push({ variable, arc: from });
    for (const arc of network.arcsAt[variable]) {
      const children = openArcsOf(network, open, arc.constraint).filter((other) => other !== arc);
      if (arc.constraint === from?.constraint || children.length === 0) continue;
      for (const child of children) hang(child.variable, child);
      upwards.push(arc);
    }
  }
  for (const variable of open) if (!seen.has(variable)) hang(variable);
  return { downwards, upwards };
}
