import type { CoverFrame } from './cover-story.ts';
import { pickedFrame } from './picked-frame.ts';
import { describeBlock, type Naming } from '../../words/covers.ts';
import { capitalised, say } from '../../words/sentence.ts';
import type { Cover, CoverProblem } from '../../../xcc/problem.ts';
import { findCovers } from '../../../xcc/algorithm-c.ts';
import { standingOf, type Claim } from '../../../xcc/standing.ts';

export interface Picks {
  readonly chosen: Cover;
  /** An option that the reader pressed, but which is ruled out. */
  readonly refused: number | null;
}

export const NO_PICKS: Picks = { chosen: [], refused: null };

/** Pressing an option takes it, or gives it back, or asks why it cannot be had. */
export function afterPress(problem: CoverProblem, chosen: Cover, option: number): Picks {
  if (chosen.includes(option))
    return { chosen: chosen.filter((other) => other !== option), refused: null };
  return standingOf(problem, chosen).blockedBy[option]
    ? { chosen, refused: option }
    : { chosen: [...chosen, option], refused: null };
}

/** Whether some presses could lead here: the options stand together, and rule out the refused one. */
export function arePossible(problem: CoverProblem, { chosen, refused }: Picks): boolean {
  const blockAt = (turn: number, option: number): Claim | null | undefined =>
    standingOf(problem, chosen.slice(0, turn)).blockedBy.at(option);
  return (
    new Set(chosen).size === chosen.length &&
    chosen.every((option, turn) => blockAt(turn, option) === null) &&
    (refused === null || Boolean(blockAt(chosen.length, refused)))
  );
}

export function withoutLast({ chosen }: Pick<Picks, 'chosen'>): Picks {
  return { chosen: chosen.slice(0, -1), refused: null };
}

/** One move towards a cover: another option, or one given back if they lead nowhere. Null at the end. */
export function towardsCover(problem: CoverProblem, { chosen }: Picks): Picks | null {
  const cover = findCovers(problem).covers.find((each) =>
    chosen.every((option) => each.includes(option)),
  );
  if (!cover) return chosen.length > 0 ? withoutLast({ chosen }) : null;
  const next = cover.find((option) => !chosen.includes(option));
  return next === undefined ? null : afterPress(problem, chosen, next);
}

export function frameOfPicks(
  problem: CoverProblem,
  naming: Naming,
  { chosen, refused }: Picks,
): CoverFrame {
  const frame = pickedFrame(problem, naming, chosen);
  if (refused === null) return frame;
  const why = describeBlock(problem, naming, frame.standing, refused) ?? '';
  return {
    title: 'Ruled out',
    sentence: capitalised(say`${naming.option(refused)} cannot be taken. ${why}`),
    standing: frame.standing,
    option: refused,
    item: frame.standing.blockedBy[refused]?.item,
  };
}
