import type { Finding } from '../diagnose/inquiry.ts';
import { isSingle, lowest } from '../digits/digit-set.ts';
import { answerOf } from '../propagate/candidates.ts';
import type { Solution } from '../puzzle/model.ts';
import { differingCells } from '../search/rivals.ts';
import type { Verdict } from '../search/verdict.ts';
import { pathsBetween, type Path } from './paths.ts';
import { pathThrough, trailOf, type Link } from './trail.ts';
import type { Wave } from './wave.ts';

export interface Change {
  readonly cell: number;
  readonly amount: number;
}

/** What an edit did. */
export type Outcome =
  | {
      readonly kind: 'contradiction';
      /** The group that cannot be filled. */
      readonly failed: number;
      readonly trail: readonly Finding[];
      /** One path through the trail. */
      readonly links: readonly Link[];
      /** The cells on that path which were forced to a new digit. */
      readonly changes: readonly Change[];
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
  | { readonly kind: 'stalled'; readonly reached: readonly number[] };

function linksOf({ runs, cells }: Path): Link[] {
  const links = runs.map((group, index) => ({
    group,
    from: cells[index - 1] ?? null,
    to: cells[index] ?? null,
  }));
  const last = links[links.length - 1];
  return last.group === runs[0] ? [...links.slice(1, -1), { ...last, to: cells[0] }] : links;
}

function contradictionOf(wave: Wave, before?: Solution): Outcome {
  const trail = trailOf(wave);
  const links = pathThrough(wave, trail, before);
  const changes = links.flatMap(({ to: cell }) => {
    if (cell === null || !before || !isSingle(wave.end[cell])) return [];
    const amount = lowest(wave.end[cell]) - before[cell];
    return amount === 0 ? [] : [{ cell, amount }];
  });
  return { kind: 'contradiction', failed: trail[trail.length - 1].group, trail, links, changes };
}

/** The verdict is needed only where the wave stalls, and may be still to come. */
export function outcomeOf(wave: Wave, before?: Solution, verdict?: Verdict): Outcome {
  const { puzzle, trace, end, sources } = wave;
  if (trace.status === 'contradiction') return contradictionOf(wave, before);
  if (verdict?.kind === 'several') return { kind: 'several', solutions: verdict.solutions };
  const searched = verdict?.kind === 'one' ? verdict.solutions[0] : undefined;
  const answer = trace.status === 'solved' ? answerOf(end) : searched;
  if (!answer)
    return {
      kind: 'stalled',
      reached: [...end.keys()].filter((at) => end[at] !== trace.start[at]),
    };
  if (!before) return { kind: 'solution', answer, changes: null, paths: [], links: [] };
  const paths = pathsBetween(puzzle, before, answer, sources);
  const changes = differingCells(before, answer).map((cell) => ({
    cell,
    amount: answer[cell] - before[cell],
  }));
  return { kind: 'solution', answer, changes, paths, links: paths.flatMap(linksOf) };
}
