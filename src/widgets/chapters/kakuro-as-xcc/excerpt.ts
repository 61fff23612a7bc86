import type { CoverFrame } from '../../../lib/narration/story/cover/cover-story.ts';
import { itemOf, type CoverProblem } from '../../../lib/xcc/problem.ts';

// An erased clue allows every set, so a puzzle of six cells can have 30,000 options. The views
// draw what bears on the position, and say how much they leave out.

const MOST_ROWS = 110;
const EXCERPT_ROWS = 40;

/** Every entry, with those that an earlier test passes first. */
function ranked<T>(entries: readonly T[], tests: readonly ((entry: T) => boolean)[]): T[] {
  return [...new Set([...tests.flatMap((test) => entries.filter(test)), ...entries])];
}

/** At most `most` entries, in their own order. Those that an earlier test passes are kept first. */
export function foremost<T>(
  entries: readonly T[],
  most: number,
  tests: readonly ((entry: T) => boolean)[],
): readonly T[] {
  if (entries.length <= most) return entries;
  const kept = new Set(ranked(entries, tests).slice(0, most));
  return entries.filter((entry) => kept.has(entry));
}

/** The option in question and the latest choices, with room left for some that can still be taken. */
function foremostOptions(
  options: readonly number[],
  most: number,
  { option: current, standing: { chosen, blockedBy } }: CoverFrame,
): readonly number[] {
  const [taken, among] = [new Set(chosen), new Set(options)];
  const latest = new Set(chosen.filter((option) => among.has(option)).slice(-most / 2));
  return foremost(options, most, [
    (option) => option === current,
    (option) => latest.has(option),
    (option) => !blockedBy[option] && !taken.has(option),
    (option) => taken.has(option),
  ]);
}

/** The rows and columns to draw: all, or some rows of a large matrix and the columns that they use. */
export function matrixExcerpt(
  { primary, secondary, options }: CoverProblem,
  frame: CoverFrame,
): { options: readonly number[]; items: readonly string[] } {
  const items = [...primary, ...secondary];
  if (options.length <= MOST_ROWS) return { options: [...options.keys()], items };
  const rows = foremostOptions([...options.keys()], EXCERPT_ROWS, frame);
  const used = new Set(rows.flatMap((row) => options[row].map(itemOf)));
  return { options: rows, items: items.filter((item) => used.has(item) || item === frame.item) };
}
