import { diagnose } from '../../explain/clash.ts';
import { startingCandidates } from '../../propagate/candidates.ts';
import type { Puzzle } from '../../puzzle/model.ts';
import { totalsOf } from '../../puzzle/regions.ts';
import type { Effort } from './comparison.ts';
import { describeClash } from '../../narration/words/clashes.ts';
import { numeral, strong } from '../../narration/words/numbers.ts';
import { say, type Sentence } from '../../narration/words/sentence.ts';
import type { Frame } from '../../narration/story/story.ts';

/** How a search of every branch stands, with the fault of its latest dead end picked out. */
export function effortFrame(puzzle: Puzzle, effort: Effort | null, isRunning: boolean): Frame {
  const running = {
    title: 'Searching',
    sentence: say`Each grid that flashes by is a dead end. The run that fails is lit.`,
  };
  if (!effort?.leaf) {
    const waiting = { title: 'Not run yet', sentence: say`How many nodes will this one take?` };
    return { ...(isRunning ? running : waiting), candidates: startingCandidates(puzzle) };
  }
  const { candidates, outcome, failedGroup } = effort.leaf;
  const nodes = say`${strong(numeral(effort.nodes))} ${effort.nodes === 1 ? 'node' : 'nodes'}`;
  if (outcome === 'solved') {
    const sentence = say`One good branch is enough. The search finds it in ${nodes}.`;
    return { title: 'A solution', sentence, candidates, outcome };
  }
  const sheet = { puzzle, candidates };
  const clash = diagnose(sheet, failedGroup);
  const board = { candidates, groups: [clash.group], cells: clash.cells, outcome };
  if (isRunning) return { ...board, ...running };
  const fault = describeClash(sheet, clash);
  return effort.finished
    ? {
        ...board,
        title: 'No solution',
        sentence: say`Every branch is a dead end, and it takes ${nodes} to show it. Here is the last. ${fault}`,
      }
    : {
        ...board,
        title: 'Not finished',
        sentence: say`After ${nodes}, the search still cannot say. Here is its latest dead end. ${fault}`,
      };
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
