import { isMagic } from '../../digits/clue.ts';
import { fillsByClues } from '../../design/fills.ts';
import { total } from '../../digits/digit-set.ts';
import { sumRange } from '../../digits/sum-table.ts';
import type { Puzzle } from '../../puzzle/model.ts';

export interface MagicTally {
  readonly fills: number;
  readonly unique: number;
  /** The clues of one fill with the likelier verdict, or null if there is no fill. */
  readonly typical: readonly number[] | null;
}

export interface Census {
  /** The ways to fill the grid with no repeat in a run. */
  readonly fills: number;
  readonly clueSets: number;
  readonly unique: number;
  /** The number of solutions that the clues of a random fill have, on average and at most. */
  readonly mean: number;
  readonly most: number;
  /** How many fills have clues with 0, 1, 2 and more solutions. */
  readonly fillsBySolutions: readonly number[];
  /** By the number of magic blocks among the clues. */
  readonly byMagic: readonly MagicTally[];
}

/** Tries every fill of a small grid. Fills with the same clues are the solutions of one puzzle. */
export function takeCensus(layout: Puzzle): Census {
  const runs = layout.runs.map(({ cells: { length } }) => ({ length, ...sumRange(length) }));
  const radices = runs.map(({ least, most }) => most - least + 1);
  const magicSums = runs.map(({ length, least }, run) =>
    Array.from({ length: radices[run] }, (_, above) =>
      Number(isMagic({ length, sum: least + above })),
    ),
  );
  const counts = fillsByClues(layout, radices);

  const bySolutions: number[] = [];
  const byMagic = Array.from({ length: runs.length + 1 }, () => ({ fills: 0, unique: 0 }));
  const luckyKeys: number[] = [];
  const unluckyKeys: number[] = [];
  for (let key = 0; key < counts.length; key++) {
    const count = counts[key];
    if (count === 0) continue;
    let magic = 0;
    for (let run = 0, rest = key; run < runs.length; rest = Math.floor(rest / radices[run++]))
      magic += magicSums[run][rest % radices[run]];
    bySolutions[count] = (bySolutions[count] ?? 0) + count;
    byMagic[magic].fills += count;
    if (count === 1) byMagic[magic].unique++;
    // Of the unlucky, one with few solutions is the easiest to read.
    const keys = count === 1 ? luckyKeys : unluckyKeys;
    if (!(magic in keys) || count < counts[keys[magic]]) keys[magic] = key;
  }

  function cluesOf(key: number): number[] {
    let rest = key;
    return runs.map(({ least }, run) => {
      const clue = least + (rest % radices[run]);
      rest = Math.floor(rest / radices[run]);
      return clue;
    });
  }

  const fillsBySolutions = Array.from(bySolutions, (fills) => fills ?? 0);
  const fills = total(fillsBySolutions);
  return {
    fills,
    clueSets: total(fillsBySolutions.map((each, count) => (count === 0 ? 0 : each / count))),
    unique: fillsBySolutions[1],
    mean: total(fillsBySolutions.map((each, count) => each * count)) / fills,
    most: fillsBySolutions.length - 1,
    fillsBySolutions,
    byMagic: byMagic.map((tally, magic) => {
      const keys = 2 * tally.unique >= tally.fills ? luckyKeys : unluckyKeys;
      return { ...tally, typical: tally.fills > 0 ? cluesOf(keys[magic]) : null };
    }),
  };
}
