import type { Arc } from '../../csp/network.ts';
import {
  startingDomains,
  type Assignment,
  type ConstraintProblem,
  type Domains,
} from '../../csp/problem.ts';
import type { Sentence } from '../../narration/words/sentence.ts';
import type { Status } from '../../propagate/propagate.ts';
import { givenValues } from './tweaks.ts';

/** A problem at one moment, for its picture and its graph to draw. */
export interface Scene {
  readonly domains: Domains;
  /** The variables that are drawn as having their value. */
  readonly assignment: Assignment;
  /** What each variable has just lost. */
  readonly struck?: Domains;
  /** The variables in play. */
  readonly focus?: readonly number[];
  /** The arcs being revised. */
  readonly arcs?: readonly Arc[];
  /** Constraints that cannot be met, and the variables to blame. */
  readonly broken?: readonly number[];
  readonly troubled?: readonly number[];
  /** The variables that have been taken out of the graph. */
  readonly away?: readonly number[];
}

export interface ProblemFrame extends Scene {
  readonly title: string;
  readonly sentence: Sentence;
  readonly outcome?: Status;
}

export function startingScene(problem: ConstraintProblem): Scene {
  return { domains: startingDomains(problem), assignment: givenValues(problem) };
}

/** For each variable, the values that it had before and has not now. */
export function lostBetween(before: Domains, after: Domains): Domains {
  return before.map((values, variable) =>
    values === after[variable] ? [] : values.filter((value) => !after[variable].includes(value)),
  );
}

/** What to show of a step that ends on an arc, which may have left its variable with nothing. */
export function troubleAt(
  domains: Domains,
  arc: Arc | undefined,
): Pick<Scene, 'broken' | 'troubled'> {
  return arc && domains[arc.variable].length === 0
    ? { broken: [arc.constraint], troubled: [arc.variable] }
    : {};
}

export const isSettled = (domains: Domains): boolean => domains.every(({ length }) => length === 1);
export const onlyValues = (domains: Domains): Assignment => domains.map(([value]) => value);
