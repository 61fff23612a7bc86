import { total } from '../../../lib/digits/digit-set.ts';
import type { Revision } from '../../../lib/propagate/trace.ts';
import { groupAt, isRun, type Cage } from '../../../lib/puzzle/model.ts';
import { hopsThrough, wayIn, type Hop } from '../../../lib/wave/through-cage.ts';
import type { Wave } from '../../../lib/wave/wave.ts';
import { labellingOf } from '../board/cage-labels.ts';

/** In milliseconds: the look at the open cells, and a pulse's run. */
const LEAD = 300;
export const PULSE = 440;
const [LONGEST_BEAT, LONGEST_SPREAD] = [300, 1600];
/** A corner takes longer to follow than a straight line, so a cage's pulse is slower, and its beat longer. */
const [THROUGH_CAGE, CAGE_BEATS] = [570, 2];

/** When each beat starts. */
export function startsOf({ puzzle, beats }: Wave): number[] {
  const lengths = beats
    .slice(0, -1)
    .map((beat) => (beat.some(({ group }) => group >= puzzle.runs.length) ? CAGE_BEATS : 1));
  const unit = Math.min(LONGEST_BEAT, LONGEST_SPREAD / Math.max(1, total(lengths)));
  return beats.map((_, index) => LEAD + unit * total(lengths.slice(0, index)));
}

/** The way through a cage from where the news came in, or else from its label, and how long a step takes. */
export function routeOf(
  { puzzle, beats }: Wave,
  revision: Revision,
  cage: Cage,
): { hops: Hop[]; pace: number } {
  const label = labellingOf(puzzle).labels[revision.group - puzzle.runs.length];
  const hops = hopsThrough(puzzle, cage, wayIn(beats.flat(), revision, cage) ?? label.cell);
  return { hops, pace: THROUGH_CAGE / Math.max(3, hops[hops.length - 1].steps) };
}

/** How long after it sets out a revision's pulse comes to a cell. */
export function timeTo(wave: Wave, revision: Revision, cell: number): number {
  const group = groupAt(wave.puzzle, revision.group);
  if (isRun(group)) return (PULSE * (group.cells.indexOf(cell) + 1)) / (group.cells.length + 1);
  const { hops, pace } = routeOf(wave, revision, group);
  return pace * (hops.find(({ to }) => to === cell)?.steps ?? 0);
}
