import { lessonAgainst, type Lesson } from './lesson.ts';
import type { Propagator } from './propagator.ts';
import type { Fact } from './trail.ts';

/** A fact that had a part in a conflict. */
export interface Cause extends Fact {
  /** The facts that forced it, by their places in the graph. */
  readonly from: readonly number[];
  /** The longest chain of facts of its own level that leads to it from that level's guess. */
  readonly column: number;
}

export interface ImplicationGraph {
  /** In the order that they were found. */
  readonly causes: readonly Cause[];
  /** The clause that is false, and the facts that make it so. */
  readonly conflict: { readonly clause: number; readonly from: readonly number[] };
}

/** The facts that lead to a conflict. It does not ask why a fact holds that `isRoot`. */
export function implicationGraph(
  { trail, clauses }: Propagator,
  clause: number,
  isRoot: (fact: Fact) => boolean = ({ level }) => level === 0,
): ImplicationGraph {
  const reasonsOf = (fact: Fact): Fact[] =>
    fact.reason === undefined || isRoot(fact) ? [] : trail.against(clauses[fact.reason]);
  const blamed = new Set(trail.against(clauses[clause]));
  // A set's loop takes in whatever is added on the way.
  for (const fact of blamed) for (const reason of reasonsOf(fact)) blamed.add(reason);
  const facts = trail.facts.filter((fact) => blamed.has(fact));
  const places = new Map(facts.map((fact, place) => [fact, place]));
  const placesOf = (some: readonly Fact[]): number[] =>
    some.map((fact) => places.get(fact) as number);

  const causes: Cause[] = [];
  for (const fact of facts) {
    const from = placesOf(reasonsOf(fact));
    const before = from.map((place) => causes[place]).filter(({ level }) => level === fact.level);
    // What a lesson forces may owe nothing to its level's guess, but it still comes after it.
    const least = from.length > 0 || (fact.reason !== undefined && fact.level > 0) ? 1 : 0;
    causes.push({
      ...fact,
      from,
      column: before.reduce((most, { column }) => Math.max(most, column + 1), least),
    });
  }
  return { causes, conflict: { clause, from: placesOf(trail.against(clauses[clause])) } };
}

/** A line through the graph, with every guess on one side and the conflict on the other. */
export interface Cut extends Lesson {
  /** For each cause, whether it lies on the conflict's side. */
  readonly isBeyond: readonly boolean[];
  /** The causes whose arrows cross the line, and which the clause denies. */
  readonly blamed: readonly number[];
  /** How many of those come from the latest guess. Only with one does `level` mean anything. */
  readonly recent: number;
}

/** From the cut beside the conflict to the cut beside the guesses, moving a column at a time. */
export function cutsOf({ causes, conflict }: ImplicationGraph): Cut[] {
  const latest = causes.at(-1)?.level;
  // A fact can give way only to its reasons, so one whose reasons are not in the graph stays.
  const canCross = ({ from }: Cause): boolean => from.length > 0;
  function cutBefore(level: number, column: number): Cut {
    const isBeyond = causes.map(
      (cause) =>
        canCross(cause) &&
        (cause.level > level || (cause.level === level && cause.column >= column)),
    );
    const crossing = new Set([
      ...conflict.from,
      ...causes.flatMap(({ from }, place) => (isBeyond[place] ? from : [])),
    ]);
    const blamed = [...causes.keys()].filter(
      (place) => crossing.has(place) && !isBeyond[place] && causes[place].level > 0,
    );
    const facts = blamed.map((place) => causes[place]);
    return {
      ...lessonAgainst(facts),
      isBeyond,
      blamed,
      recent: facts.filter((fact) => fact.level === latest).length,
    };
  }
  const columns = causes.filter(canCross).sort((a, b) => b.level - a.level || b.column - a.column);
  const isNew = (cause: Cause, place: number): boolean =>
    cause.level !== columns[place - 1]?.level || cause.column !== columns[place - 1].column;
  return [
    cutBefore(Infinity, 0),
    ...columns.filter(isNew).map(({ level, column }) => cutBefore(level, column)),
  ];
}
