import type { Value } from './problem.ts';

type Lists = readonly (readonly Value[])[];

/** Which list holds each value, if every list can have one of its own. This is a bipartite matching. */
function match(lists: Lists): Map<Value, number> | null {
  const holders = new Map<Value, number>();
  function place(list: number, asked: Set<Value>): boolean {
    const free = lists[list].find((value) => !holders.has(value));
    for (const value of free === undefined ? lists[list] : [free]) {
      if (asked.has(value)) continue;
      if (value !== free && !place(holders.get(value) as number, asked.add(value))) continue;
      holders.set(value, list);
      return true;
    }
    return false;
  }
  return lists.every((_, list) => place(list, new Set())) ? holders : null;
}

/** Tarjan's algorithm. Two nodes get the same number if each can reach the other. */
function componentsOf(edges: readonly (readonly number[])[]): number[] {
  const components = edges.map(() => -1);
  const places = edges.map(() => -1);
  const stack: number[] = [];
  function visit(node: number): number {
    let lowest = (places[node] = stack.push(node) - 1);
    for (const next of edges[node])
      if (components[next] < 0)
        lowest = Math.min(lowest, places[next] < 0 ? visit(next) : places[next]);
    if (lowest === places[node])
      for (const member of stack.splice(lowest)) components[member] = node;
    return lowest;
  }
  for (const node of edges.keys()) if (places[node] < 0) visit(node);
  return components;
}

/**
 * Régin's test of whether a list can take a value while all the others take different ones. Its
 * holder must move to another value, and so on, until one takes a free value or the one given up.
 */
export function canTakeIn(lists: Lists): (list: number, value: Value) => boolean {
  const holders = match(lists);
  if (!holders) return () => false;
  // One more node holds the free values, and accepts whatever is given up.
  const holderOf = (value: Value): number => holders.get(value) ?? lists.length;
  const components = componentsOf([...lists.map((list) => list.map(holderOf)), [...lists.keys()]]);
  return (list, value) => components[list] === components[holderOf(value)];
}
