import { ac3, ArcQueue } from '../../csp/ac3.ts';
import { Network } from '../../csp/network.ts';
import type { Value } from '../../csp/problem.ts';
import { digitsOf, setOf } from '../../digits/digit-set.ts';
import { afterStrikes, startingCandidates, type Candidates } from '../../propagate/candidates.ts';
import type { Strike } from '../../propagate/events.ts';
import { strikesOfRevision } from '../../propagate/revise.ts';
import { queueAfter, tracePropagation } from '../../propagate/trace.ts';
import { groupAt, groupsOf, type Puzzle } from '../../puzzle/model.ts';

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

/** AC-3, with the exact rule to find supports. It takes the arcs of `order` first, waiting or not. */
function byArc(puzzle: Puzzle, order: readonly number[]): ArcRevision[] {
  const domains: (readonly Value[])[] = startingCandidates(puzzle).map(digitsOf);
  const candidates = (): Candidates => domains.map((values) => setOf(values as number[]));
  const relations = groupsOf(puzzle).map(({ cells }, group) => ({
    scope: cells,
    supported(cell: number): readonly number[] {
      const strikes = strikesOfRevision(puzzle, candidates(), group, 'exact');
      return strikes ? digitsOf(afterStrikes(candidates(), strikes)[cell]) : [];
    },
  }));
  const network = new Network(relations, domains.length);
  const queue = new ArcQueue(network.arcs);
  const arcs = allArcs(puzzle);
  const revisions: ArcRevision[] = [];
  function takeOrder(): void {
    if (revisions.length < order.length && !queue.isEmpty)
      queue.hurry(network.arcs[order[revisions.length]]);
  }
  takeOrder();
  for (const { arc, lost, woken } of ac3(network, domains, queue)) {
    const hasFailed = domains[arc.variable].length === 0;
    const strikes =
      lost.length > 0 ? [{ cell: arc.variable, digits: setOf(lost as number[]) }] : [];
    revisions.push({
      arcs: [arcs[arc.index]],
      strikes: hasFailed ? null : strikes,
      domains: hasFailed ? candidates().with(arc.variable, setOf(lost as number[])) : candidates(),
      waiting: hasFailed ? [] : queue.waiting.map(({ index }) => arcs[index]),
      woken: woken.map(({ index }) => arcs[index]),
    });
    takeOrder();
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
