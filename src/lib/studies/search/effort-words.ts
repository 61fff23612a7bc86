import { groupName } from '../../narration/words/names.ts';
import { counted, numeral, strong } from '../../narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../narration/words/sentence.ts';
import type { Puzzle } from '../../puzzle/model.ts';
import { totalsOf } from '../../puzzle/regions.ts';
import type { Effort } from './exhaust.ts';
import { gapsOf, type NearMiss, type Pass } from './extra-one.ts';

function describeGap(puzzle: Puzzle, run: number, gap: number): Sentence {
  const state =
    gap === 0 ? 'adds up' : say`is ${strong(Math.abs(gap))} ${gap < 0 ? 'short' : 'over'}`;
  return say`${groupName(puzzle, run)} ${state}`;
}

export function describePass(
  puzzle: Puzzle,
  { grid }: NearMiss,
  { cell, by, from, to }: Pass,
): Sentence {
  const gaps = gapsOf(puzzle, grid);
  const change = say`The ${strong(grid[cell] - by)} ${by > 0 ? 'rises' : 'falls'} to ${strong(grid[cell])}`;
  return say`${change}, so ${describeGap(puzzle, from, gaps[from])}. ${gaps[to] === 0 ? 'And' : 'But'} now ${describeGap(puzzle, to, gaps[to])}.`;
}

function describeFaults(puzzle: Puzzle, { grid }: NearMiss): Sentence {
  const faults = [...gapsOf(puzzle, grid).entries()].filter(([, gap]) => gap !== 0);
  if (faults.length === 0) return say`In this grid every run adds up.`;
  if (faults.length > 1) return say`In this grid ${counted(faults.length, 'run')} fail.`;
  return capitalised(say`${describeGap(puzzle, ...faults[0])}.`);
}

/** What is wrong with one grid, and how a search of them all stands. */
export function describeEffort(puzzle: Puzzle, miss: NearMiss, effort: Effort | null): Sentence {
  const faults = describeFaults(puzzle, miss);
  if (!effort) return say`${faults} How many nodes will the search take?`;
  const nodes = say`${strong(numeral(effort.nodes))} ${effort.nodes === 1 ? 'node' : 'nodes'}`;
  if (effort.solution) return say`One good branch is enough. The search finds it in ${nodes}.`;
  return effort.finished
    ? say`${faults} To show that every grid fails somewhere takes ${nodes}.`
    : say`After ${nodes}, the search still cannot say whether any grid adds up.`;
}

/** What adding up all the clues each way shows. */
export function describeGrandTotals(puzzle: Puzzle): Sentence {
  const totals = totalsOf(puzzle, [...puzzle.runs.keys()]);
  if (!totals) return say`A clue is missing, so the totals say nothing.`;
  const { across, down } = totals;
  return across === down
    ? say`Both ways the clues make ${strong(across)}, so the totals rule nothing out.`
    : say`The across clues make ${strong(across)} and the down clues ${strong(down)}, so there is no solution.`;
}
