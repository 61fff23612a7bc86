import { remainingValues, type Inference } from './inference.ts';
import type { Network } from './network.ts';
import type { Assignment, Domains, Value } from './problem.ts';

export const VARIABLE_ORDERS = ['given', 'mrv', 'mrv-degree'] as const;
export const VALUE_ORDERS = ['given', 'least-constraining'] as const;

export interface Strategy {
  readonly inference: Inference;
  readonly variableOrder: (typeof VARIABLE_ORDERS)[number];
  readonly valueOrder: (typeof VALUE_ORDERS)[number];
}

export interface Position {
  readonly domains: Domains;
  readonly assignment: Assignment;
}

/** The items with the lowest score, still in order. */
export function lowest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const least = scores.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, index) => scores[index] === least);
}

/** How many constraints tie a variable to others that are unassigned. */
function degreeOf(network: Network, assignment: Assignment, variable: number): number {
  return network.arcsAt[variable].filter(({ constraint }) =>
    network.relations[constraint].scope.some(
      (other) => other !== variable && assignment[other] === undefined,
    ),
  ).length;
}

/** A tie goes to the variable that was given first. */
export function nextVariable(
  network: Network,
  { inference, variableOrder }: Strategy,
  { domains, assignment }: Position,
): number {
  if (variableOrder === 'given') return assignment.indexOf(undefined);
  const open = [...assignment.keys()].filter((variable) => assignment[variable] === undefined);
  // With no inference a domain never shrinks, so the values that still fit must be counted.
  const fewest = lowest(
    open,
    (variable) =>
      (inference === 'none'
        ? remainingValues(network, domains, assignment, variable)
        : domains[variable]
      ).length,
  );
  if (variableOrder === 'mrv') return fewest[0];
  return lowest(fewest, (variable) => -degreeOf(network, assignment, variable))[0];
}

/** How many values the unassigned variables would have left, by forward checking. */
function roomAfter(
  network: Network,
  { domains, assignment }: Position,
  variable: number,
  value: Value,
): number {
  const trial = assignment.with(variable, value);
  const neighbours = new Set(network.arcsRelyingOn(variable).map((arc) => arc.variable));
  return [...neighbours]
    .filter((other) => trial[other] === undefined)
    .reduce((room, other) => room + remainingValues(network, domains, trial, other).length, 0);
}

export function valuesInOrder(
  network: Network,
  { valueOrder }: Strategy,
  position: Position,
  variable: number,
): readonly Value[] {
  const values = position.domains[variable];
  if (valueOrder === 'given' || values.length === 1) return values;
  return values
    .map((value) => ({ value, room: roomAfter(network, position, variable, value) }))
    .sort((a, b) => b.room - a.room)
    .map(({ value }) => value);
}
