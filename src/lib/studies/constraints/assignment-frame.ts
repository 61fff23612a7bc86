import { lowest } from '../../digits/digit-set.ts';
import { countStruck, startingCandidates } from '../../propagate/candidates.ts';
import type { Puzzle } from '../../puzzle/model.ts';
import type { AssignmentTree } from './look-ahead.ts';
import { cellName, groupName } from '../../narration/words/names.ts';
import { counted, numeral, strong } from '../../narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../narration/words/sentence.ts';
import type { Frame } from '../../narration/story/story.ts';

interface AssignmentFrame extends Frame {
  /** Each variable's value, or null if it is unassigned, even with one value left. */
  readonly written?: readonly (number | null)[];
}

/** A search that has no more nodes rests on its first solution. */
function restingFrame(puzzle: Puzzle, { nodes, isCapped }: AssignmentTree): Frame {
  const solutions = nodes.filter(({ isSolution }) => isSolution);
  const found = counted(solutions.length, 'solution');
  return {
    title: isCapped ? 'Stopped' : 'Finished',
    sentence: isCapped
      ? say`It was stopped at ${numeral(nodes.length)} nodes, with ${found} so far and more of the tree to go.`
      : say`The whole tree has ${counted(nodes.length, 'node')}, and ${found}.`,
    candidates: solutions.at(0)?.domains ?? startingCandidates(puzzle),
  };
}

/** Where a search stands when it has visited `step` nodes after the root. */
export function assignmentFrame(
  puzzle: Puzzle,
  tree: AssignmentTree,
  step: number,
): AssignmentFrame {
  if (step >= tree.nodes.length) return restingFrame(puzzle, tree);
  const { domains, assigned, guess, failedGroup, isSolution } = tree.nodes[step];
  const before =
    tree.nodes.findLast(
      (node, index) => index < step && node.assigned.length === assigned.length - 1,
    )?.domains ?? startingCandidates(puzzle);
  const struck = domains
    .map((domain, cell) => ({ cell, digits: before[cell] & ~domain }))
    .filter(({ cell, digits }) => digits !== 0 && cell !== guess?.cell);

  function result(): Sentence {
    if (isSolution) return say`That is a solution.`;
    if (failedGroup !== null) {
      const name = groupName(puzzle, failedGroup);
      return domains.includes(0)
        ? say`Dead end: ${name} leaves a cell with no value.`
        : say`Dead end: ${name} can’t hold.`;
    }
    const count = countStruck(struck);
    return count === 0
      ? say`Nothing is struck.`
      : say`Looking ahead strikes ${counted(count, 'value')}.`;
  }

  const move = guess
    ? say`${cellName(puzzle, guess.cell)} takes ${strong(guess.digit)}.`
    : say`No variable is assigned yet.`;
  return {
    title: `Node ${numeral(step + 1)}`,
    sentence: capitalised(say`${move} ${result()}`),
    candidates: domains,
    written: domains.map((domain, cell) => (assigned.includes(cell) ? lowest(domain) : null)),
    struck,
    groups: failedGroup === null ? [] : [failedGroup],
    cells: guess ? [guess.cell] : [],
    outcome: isSolution ? 'solved' : failedGroup === null ? undefined : 'contradiction',
  };
}
