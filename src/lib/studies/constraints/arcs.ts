import { afterStrikes, startingCandidates, type Candidates } from '../../propagate/candidates.ts';
import type { Strike } from '../../propagate/events.ts';
import { strikesOfRevision } from '../../propagate/revise.ts';
import { queueAfter, tracePropagation } from '../../propagate/trace.ts';
import { groupAt, groupsOf, groupsThrough, type Puzzle } from '../../puzzle/model.ts';

/** A line of the constraint graph. */
export interface Arc {
  readonly group: number;
  readonly cell: number;
}

/** What is taken from the queue at a time: one arc, or all the arcs of a constraint. */
export type Unit = 'arc' | 'constraint';

export interface ArcRevision {
  /** Arcs that share one group. */
  readonly arcs: readonly Arc[];
  /** Null if a domain is left empty. */
  readonly strikes: readonly Strike[] | null;
  /** These three are as they stand afterwards. */
  readonly domains: Candidates;
  readonly waiting: readonly Arc[];
  readonly woken: readonly Arc[];
}

function arcsOf(puzzle: Puzzle, groups: readonly number[]): Arc[] {
  return groups.flatMap((group) => groupAt(puzzle, group).cells.map((cell) => ({ group, cell })));
}

export function allArcs(puzzle: Puzzle): Arc[] {
  return arcsOf(puzzle, [...groupsOf(puzzle).keys()]);
}

export function hasArc(arcs: readonly Arc[], { group, cell }: Arc): boolean {
  return arcs.some((arc) => arc.group === group && arc.cell === cell);
}

/** Its place in `allArcs`. */
export function arcIndex(puzzle: Puzzle, arc: Arc): number {
  return allArcs(puzzle).findIndex((each) => hasArc([each], arc));
}

/** AC-3, for constraints on any number of variables. It takes the arcs of `order` first, waiting or not. */
function byArc(puzzle: Puzzle, order: readonly number[]): ArcRevision[] {
  const revisions: ArcRevision[] = [];
  let domains: Candidates = startingCandidates(puzzle);
  const arcs = allArcs(puzzle);
  let waiting = arcs;
  while (waiting.length > 0) {
    const arc = revisions.length < order.length ? arcs[order[revisions.length]] : waiting[0];
    const rest = waiting.filter((each) => !hasArc([each], arc));
    const strikes =
      strikesOfRevision(puzzle, domains, arc.group, 'exact')?.filter(
        ({ cell }) => cell === arc.cell,
      ) ?? null;
    // A lost value may have been part of a support in the variable's other constraints.
    const others = groupsThrough(puzzle, arc.cell).filter((group) => group !== arc.group);
    const woken = arcsOf(puzzle, strikes?.length ? others : []).filter(
      (each) => each.cell !== arc.cell && !hasArc(rest, each),
    );
    domains = afterStrikes(domains, strikes ?? []);
    waiting = strikes ? [...rest, ...woken] : [];
    revisions.push({ arcs: [arc], strikes, domains, waiting, woken });
  }
  return revisions;
}

/** The engine's own trace, told in arcs. */
function byConstraint(puzzle: Puzzle): ArcRevision[] {
  const trace = tracePropagation(puzzle);
  let domains = trace.start;
  return trace.revisions.map(({ group, strikes, woken, failed }, index) => {
    domains = afterStrikes(domains, strikes);
    return {
      arcs: arcsOf(puzzle, [group]),
      strikes: failed ? null : strikes,
      domains,
      waiting: failed ? [] : arcsOf(puzzle, queueAfter(trace, index + 1)),
      woken: arcsOf(puzzle, woken),
    };
  });
}

/** Every revision on the way to generalised arc consistency, or to an empty domain. */
export function arcRevisions(
  puzzle: Puzzle,
  unit: Unit,
  order: readonly number[] = [],
): ArcRevision[] {
  return unit === 'arc' ? byArc(puzzle, order) : byConstraint(puzzle);
}

/** The order in which AC-3 goes as before for some revisions, and then takes this arc. */
export function orderTaking(
  puzzle: Puzzle,
  order: readonly number[],
  done: number,
  arc: number,
): number[] {
  const before = byArc(puzzle, order).slice(0, done);
  return [...before.map(({ arcs }) => arcIndex(puzzle, arcs[0])), arc];
}
