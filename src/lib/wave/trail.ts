import { inquire, type Finding } from '../diagnose/inquiry.ts';
import { shrink } from '../diagnose/shrink.ts';
import { has } from '../digits/digit-set.ts';
import { groupAt, type Solution } from '../puzzle/model.ts';
import type { Wave } from './wave.ts';

/** A change passing along a group. An end that is null is the group's clue. */
export interface Link {
  readonly group: number;
  readonly from: number | null;
  readonly to: number | null;
}

/** The findings of a wave that lead to its contradiction, with none to spare. The last one fails. */
export function trailOf({ puzzle, trace, beats }: Wave): Finding[] {
  const { replay } = inquire(puzzle, { kind: 'contradiction' }, trace.strength);
  const follow = (groups: readonly number[]): Finding[] | null =>
    replay(
      trace.start,
      groups,
      groups.map((group) => ({ group, cells: groupAt(puzzle, group).cells })),
    );
  const isEnough = (kept: readonly number[]): boolean => follow(kept) !== null;
  let groups: readonly number[] = beats.flat().map(({ group }) => group);
  for (let count = Infinity; groups.length < count; groups = shrink(groups, isEnough))
    count = groups.length;
  return follow(groups) ?? [];
}

/** A cell that may still hold its old digit shows less of the change than one that has lost it. */
const UNCHANGED_COST = 5;
/** To leave a group by the cell that it was entered at shows nothing at all. */
const DOUBLING_BACK_COST = 12;

interface Route {
  readonly links: readonly Link[];
  readonly cost: number;
}

function extended(route: Route, group: number, to: number, cost: number): Route[] {
  const from = route.links.at(-1)?.to ?? null;
  if (from === to) return [{ ...route, cost: route.cost + DOUBLING_BACK_COST }];
  if (route.links.some((link) => link.to === to)) return [];
  return [{ links: [...route.links, { group, from, to }], cost: route.cost + cost }];
}

/**
 * One way through a trail, from a changed clue to the group that fails. Each link ends at a cell that its
 * group narrowed and the next one read. It is empty if the changed clue fails without passing anything on.
 */
export function pathThrough(wave: Wave, trail: readonly Finding[], before?: Solution): Link[] {
  const { puzzle, sources, end } = wave;
  const costAt = (cell: number): number =>
    before && has(end[cell], before[cell]) ? UNCHANGED_COST : 1;
  const routes: (Route | undefined)[] = [];
  for (const { group, failed } of trail) {
    const { cells } = groupAt(puzzle, group);
    const arriving = routes.flatMap((route, at) =>
      route && trail[at].group !== group
        ? trail[at].strikes
            .filter(({ cell }) => cells.includes(cell))
            .flatMap(({ cell }) => extended(route, trail[at].group, cell, costAt(cell)))
        : [],
    );
    const isStart = sources.includes(group) && !failed;
    routes.push(isStart ? { links: [], cost: 0 } : arriving.sort((a, b) => a.cost - b.cost).at(0));
  }
  return [...(routes.at(-1)?.links ?? [])];
}
