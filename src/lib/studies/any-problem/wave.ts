import { ac3, ArcQueue, type Strike } from '../../csp/ac3.ts';
import { INFER } from '../../csp/inference.ts';
import { networkOf, type Network } from '../../csp/network.ts';
import { startingDomains, type ConstraintProblem, type Domains } from '../../csp/problem.ts';
import { givenValues, tweaked, type Tweaks } from './tweaks.ts';

/** Strikes that are shown together, and the domains after them. */
export interface Beat {
  readonly strikes: readonly Strike[];
  readonly domains: Domains;
}

export interface Wave {
  readonly start: Domains;
  readonly beats: readonly Beat[];
}

/** A longer wave has several strikes to a beat, so that it always passes in a few seconds. */
const MOST_BEATS = 14;

/** AC-3 from these domains, without the revisions that strike nothing. */
function waveFrom(network: Network, start: Domains, queue: ArcQueue): Wave {
  const strikes: Strike[] = [];
  for (const { arc, lost } of ac3(network, [...start], queue))
    if (lost.length > 0) strikes.push({ arc, lost });
  const size = Math.ceil(strikes.length / MOST_BEATS);
  const domains = [...start];
  const beats: Beat[] = [];
  for (let first = 0; first < strikes.length; first += size) {
    const together = strikes.slice(first, first + size);
    for (const { arc, lost } of together)
      domains[arc.variable] = domains[arc.variable].filter((value) => !lost.includes(value));
    beats.push({ strikes: together, domains: [...domains] });
  }
  return { start, beats };
}

export const endOf = ({ start, beats }: Wave): Domains => beats.at(-1)?.domains ?? start;

export interface Tweaking extends Tweaks {
  readonly problem: ConstraintProblem;
  /** Whether the last given value is the only news, and the others have had their effect. */
  readonly isAdded: boolean;
}

/** What a reader's latest change sets off. */
export function waveOfTweak({ problem, given, dropped, isAdded }: Tweaking): Wave {
  const network = networkOf(tweaked(problem, { given, dropped }));
  const afresh = (guesses: Tweaks['given']): Wave =>
    waveFrom(
      network,
      startingDomains(tweaked(problem, { given: guesses, dropped })),
      new ArcQueue(network.arcs),
    );
  const latest = given.at(-1);
  if (!latest || !isAdded) return afresh(given);
  const settled = endOf(afresh(given.slice(0, -1)));
  if (
    settled.some(({ length }) => length === 0) ||
    !settled[latest.variable].includes(latest.value)
  )
    return afresh(given);
  return waveFrom(
    network,
    settled.with(latest.variable, [latest.value]),
    new ArcQueue(network.arcsRelyingOn(latest.variable)),
  );
}

export interface LookingAhead extends Wave {
  /** The strike at which forward checking left a domain empty, if it did. */
  readonly failure?: Strike;
}

/** It starts where forward checking stops, and goes on to arc consistency. */
export function lookAhead(problem: ConstraintProblem): LookingAhead {
  const network = networkOf(problem);
  const [domains, assignment] = [startingDomains(problem), givenValues(problem)];
  const assigned = [...assignment.keys()].filter((variable) => assignment[variable] !== undefined);
  const checks = [
    ...assigned.map((variable) => INFER.none(network, domains, assignment, variable)),
    INFER.forward(network, domains, assignment),
  ];
  for (const check of checks)
    for (const strike of check)
      if (domains[strike.arc.variable].length === 0)
        return { start: domains, beats: [], failure: strike };
  return waveFrom(network, domains, new ArcQueue(network.arcs));
}
