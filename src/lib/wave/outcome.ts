import { inquire, type Finding } from '../diagnose/inquiry.ts';
import { shrink } from '../diagnose/shrink.ts';
import { answerOf } from '../propagate/candidates.ts';
import { groupAt, type Solution } from '../puzzle/model.ts';
import { differingCells } from '../search/rivals.ts';
import type { Verdict } from '../search/verdict.ts';
import { pathsBetween, type Path } from './paths.ts';
import type { Wave } from './wave.ts';

/** News passing along a group. An end that is null is the group's clue. */
export interface Link {
  readonly group: number;
  readonly from: number | null;
  readonly to: number | null;
}

export interface Change {
  readonly cell: number;
  readonly amount: number;
}

/** What an edit did. */
export type Outcome =
  | {
      readonly kind: 'contradiction';
      /** It ends with the group that fails, and none of it can be left out. */
      readonly trail: readonly Finding[];
      readonly links: readonly Link[];
    }
  | {
      readonly kind: 'solution';
      readonly answer: Solution;
      /** Null if there was no one solution to compare with. */
      readonly changes: readonly Change[] | null;
      readonly paths: readonly Path[];
      readonly links: readonly Link[];
    }
  | { readonly kind: 'several'; readonly solutions: readonly [Solution, Solution] }
  | {
      readonly kind: 'stalled';
      readonly reached: readonly number[];
      readonly links: readonly Link[];
    };

function trailOf({ puzzle, trace, beats }: Wave): Finding[] {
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

/** Joins each finding to those that it sets off, through the cells that they share. */
function linksAlong({ puzzle }: Wave, findings: readonly Finding[]): Link[] {
  const links = new Map<string, Link>();
  const entries: (number | null)[] = [];
  const lastStruckBy = new Map<number, number>();
  findings.forEach(({ group, strikes }, index) => {
    const cause = (cell: number): number => lastStruckBy.get(cell) ?? -1;
    const heard = groupAt(puzzle, group)
      .cells.filter((cell) => cause(cell) >= 0 && findings[cause(cell)].group !== group)
      .sort((a, b) => cause(a) - cause(b));
    for (const to of heard) {
      const link = { group: findings[cause(to)].group, from: entries[cause(to)], to };
      if (link.from !== to) links.set(`${link.group} ${to}`, link);
    }
    entries.push(heard.at(-1) ?? null);
    for (const { cell } of strikes) lastStruckBy.set(cell, index);
  });
  return [...links.values()];
}

/** Where the news first came to each group that it reached. */
function firstLinks(wave: Wave): Link[] {
  const findings = wave.beats.flat();
  const firsts = findings.filter(
    ({ group }, index) => findings.findIndex((each) => each.group === group) === index,
  );
  return linksAlong(wave, firsts);
}

function linksOf({ runs, cells }: Path): Link[] {
  const links = runs.map((group, index) => ({
    group,
    from: cells[index - 1] ?? null,
    to: cells[index] ?? null,
  }));
  const last = links[links.length - 1];
  return last.group === runs[0] ? [...links.slice(1, -1), { ...last, to: cells[0] }] : links;
}

/** The verdict is needed only where the wave stalls, and may be still to come. */
export function outcomeOf(wave: Wave, before?: Solution, verdict?: Verdict): Outcome {
  const { puzzle, trace, end, sources } = wave;
  if (trace.status === 'contradiction') {
    const trail = trailOf(wave);
    return { kind: 'contradiction', trail, links: linksAlong(wave, trail) };
  }
  if (verdict?.kind === 'several') return { kind: 'several', solutions: verdict.solutions };
  const searched = verdict?.kind === 'one' ? verdict.solutions[0] : undefined;
  const answer = trace.status === 'solved' ? answerOf(end) : searched;
  if (!answer) {
    const reached = [...end.keys()].filter((cell) => end[cell] !== trace.start[cell]);
    return { kind: 'stalled', reached, links: firstLinks(wave) };
  }
  if (!before) return { kind: 'solution', answer, changes: null, paths: [], links: [] };
  const paths = pathsBetween(puzzle, before, answer, sources);
  const changes = differingCells(before, answer).map((cell) => ({
    cell,
    amount: answer[cell] - before[cell],
  }));
  return { kind: 'solution', answer, changes, paths, links: paths.flatMap(linksOf) };
}
