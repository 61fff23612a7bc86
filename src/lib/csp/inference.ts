import { ac3, ArcQueue, narrow, type Strike } from './ac3.ts';
import type { Arc, Network } from './network.ts';
import type { Assignment, Domains, Value } from './problem.ts';

export const INFERENCES = ['none', 'forward', 'arc'] as const;
export type Inference = (typeof INFERENCES)[number];

/** Those of these values that have no conflict, in the arc's constraint, with the assigned variables. */
export function fitting(
  network: Network,
  assignment: Assignment,
  { constraint, variable }: Arc,
  values: readonly Value[],
): readonly Value[] {
  const conflictsOf = network.relations[constraint].conflicts(variable, assignment);
  return conflictsOf ? values.filter((value) => conflictsOf(value) === 0) : values;
}

/** Narrows `domains` after a variable is assigned, or before any is. It stops at a domain that it leaves empty. */
type Infer = (
  network: Network,
  domains: (readonly Value[])[],
  assignment: Assignment,
  latest?: number,
) => Iterable<Strike>;

function* check(
  network: Network,
  domains: (readonly Value[])[],
  assignment: Assignment,
  arcs: readonly Arc[],
): Generator<Strike> {
  for (const arc of arcs) {
    const lost = narrow(
      domains,
      arc.variable,
      fitting(network, assignment, arc, domains[arc.variable]),
    );
    if (lost.length > 0) yield { arc, lost };
    if (domains[arc.variable].length === 0) return;
  }
}

const arcsAfter = (network: Network, latest?: number): Arc[] =>
  latest === undefined ? network.arcs : network.arcsRelyingOn(latest);

export const INFER: Readonly<Record<Inference, Infer>> = {
  /** Checks only the new value, against those assigned before it. */
  none: (network, domains, assignment, latest) =>
    check(network, domains, assignment, latest === undefined ? [] : network.arcsAt[latest]),
  /** Checks every value of its unassigned neighbours. One strike never leads to another. */
  forward: (network, domains, assignment, latest) =>
    check(
      network,
      domains,
      assignment,
      arcsAfter(network, latest).filter(({ variable }) => assignment[variable] === undefined),
    ),
  arc: (network, domains, _, latest) =>
    ac3(network, domains, new ArcQueue(arcsAfter(network, latest))),
};

/** The values of a variable that fit everything assigned so far. */
export function remainingValues(
  network: Network,
  domains: Domains,
  assignment: Assignment,
  variable: number,
): readonly Value[] {
  return network.arcsAt[variable].reduce(
    (values, arc) => fitting(network, assignment, arc, values),
    domains[variable],
  );
}
