import { linksAt } from '../../../xcc/dance-record.ts';
import type { DanceEvent, DanceMoment, LinksState } from '../../../xcc/dance.ts';
import type { CoverProblem } from '../../../xcc/problem.ts';
import type { Naming } from '../../words/covers.ts';
import { describeDance, optionsIn } from '../../words/dance.ts';
import type { Frame, Story } from '../story.ts';

/** How much happens in one step. */
export const GRAINS = ['option', 'item', 'link'] as const;
export type Grain = (typeof GRAINS)[number];

type Kind = DanceEvent['type'];
const ALWAYS: readonly Kind[] = ['start', 'stuck', 'found', 'untaken', 'end', 'cut'];
const FINER: readonly Kind[] = [...ALWAYS, 'choose', 'take', 'uncovered', 'unpurified'];
const STOPS: Record<Grain, readonly Kind[]> = {
  option: [...ALWAYS, 'taken'],
  item: [...FINER, 'covered', 'purified'],
  link: [...FINER, 'cover', 'purify', 'out', 'in'],
};
const OUTCOMES: Partial<Record<Kind, Frame['outcome']>> = {
  stuck: 'contradiction',
  found: 'solved',
};

export interface DanceFrame
  extends DanceMoment, LinksState, Pick<Frame, 'title' | 'sentence' | 'outcome'> {
  /** The index of its moment. */
  readonly time: number;
  /** The nodes that have moved since the step before, in order. */
  readonly moved: readonly number[];
}

/** The times at which a grain has a step. */
function stopsOf(moments: readonly DanceMoment[], grain: Grain): number[] {
  return [...moments.keys()].filter((time) => STOPS[grain].includes(moments[time].event.type));
}

/** The first step of a grain that has reached a time. */
export function stepReaching(moments: readonly DanceMoment[], grain: Grain, time: number): number {
  return stopsOf(moments, grain).findIndex((stop) => stop >= time);
}

export function danceStory(
  problem: CoverProblem,
  naming: Naming,
  moments: readonly DanceMoment[],
  grain: Grain,
): Story<DanceFrame> {
  const stops = stopsOf(moments, grain);
  const coverCount = moments.filter(({ event }) => event.type === 'found').length;
  return {
    lastStep: stops.length - 1,
    frameAt(step) {
      const time = stops[step];
      const moment = { ...moments[time], ...linksAt(problem, time) };
      const moved = moments
        .slice(step > 0 ? stops[step - 1] + 1 : 0, time + 1)
        .flatMap(({ event }) => ('node' in event ? [event.node] : []));
      const [title, sentence] = describeDance(problem, naming, { moment, moved, coverCount });
      return { ...moment, time, moved, title, sentence, outcome: OUTCOMES[moment.event.type] };
    },
  };
}

/** A node of the search tree. */
export interface Branch {
  /** Null at the root. */
  readonly option: number | null;
  readonly depth: number;
  readonly time: number;
  ending?: { readonly outcome: Frame['outcome']; readonly time: number };
}

/** In the order that the search reaches them. */
export function branchesOf(moments: readonly DanceMoment[]): Branch[] {
  const branches: Branch[] = [{ option: null, depth: 0, time: 0 }];
  moments.forEach(({ event, stack }, time) => {
    if (event.type === 'take')
      branches.push({ option: event.option, depth: optionsIn(stack, 'take').length, time });
    const outcome = OUTCOMES[event.type];
    if (outcome) branches[branches.length - 1].ending = { outcome, time };
  });
  return branches;
}
