import { revise, type Strike } from './ac3.ts';
import type { Forest } from './forest.ts';
import type { Arc, Network } from './network.ts';
import type { Value } from './problem.ts';

/** A parent is checked against its children, or a variable is given the first value that suits its parent. */
export type TreeStep = Strike | { readonly variable: number; readonly arc?: Arc };

/** Solves a problem with no loop in two passes, and never backs up. It stops at an empty domain, if there is no solution. */
export function* solveForest(
  network: Network,
  domains: (readonly Value[])[],
  { upwards, downwards }: Forest,
): Generator<TreeStep> {
  // #region passes
  for (const arc of upwards) {
    yield { arc, lost: revise(network, domains, arc) };
    if (domains[arc.variable].length === 0) return;
  }
  for (const { variable, arc } of downwards) {
    if (arc) revise(network, domains, arc);
    domains[variable] = [domains[variable][0]];
    yield { variable, arc };
  }
  // #endregion
}
