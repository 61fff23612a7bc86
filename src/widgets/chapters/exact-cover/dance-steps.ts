import { stepReaching, type Grain } from '../../../lib/narration/story/cover/dance-story.ts';
import { itemNumbered } from '../../../lib/narration/words/dance.ts';
import { recordDance } from '../../../lib/xcc/dance-record.ts';
import type { DanceEvent } from '../../../lib/xcc/dance.ts';
import type { NamedProblem } from './problems.ts';

/** The state of a dancing figure at the first event of some type, or the first with these names. */
export function danceAt(
  { problem, names }: NamedProblem,
  grain: Grain,
  type: DanceEvent['type'],
  { option, item }: { readonly option?: string; readonly item?: string } = {},
): { grain: Grain; step: number } {
  const moments = recordDance(problem);
  const time = moments.findIndex(
    ({ event }) =>
      event.type === type &&
      (!option || ('option' in event && names[event.option] === option)) &&
      (!item || ('item' in event && itemNumbered(problem, event.item) === item)),
  );
  if (time < 0) throw new RangeError(`The search has no such “${type}” event.`);
  return { grain, step: stepReaching(moments, grain, time) };
}
