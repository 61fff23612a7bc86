import { diagnose } from '../../../explain/clash.ts';
import { countOpenCells } from '../../../propagate/candidates.ts';
import type { Puzzle } from '../../../puzzle/model.ts';
import type { Guess, SearchNode } from '../../../search/plain-search.ts';
import type { SearchRecord } from '../../../search/search-record.ts';
import { describeClash } from '../../words/clashes.ts';
import { cellName } from '../../words/names.ts';
import { counted, numeral, strong } from '../../words/numbers.ts';
import { say, type Sentence } from '../../words/sentence.ts';
import { storyOf, type Frame, type Story } from '../story.ts';

/** What propagation made of a position, to follow the words that say how it was reached. */
export function positionFrame(
  puzzle: Puzzle,
  node: Omit<SearchNode, 'depth'>,
  lead: Sentence,
): Frame {
  const { candidates, outcome, guess } = node;
  const cells = guess ? [guess.cell] : [];
  if (outcome === 'solved')
    return {
      title: 'A solution',
      sentence: say`${lead} Propagation fills in the rest.`,
      candidates,
      cells,
      outcome,
    };
  if (outcome === 'stalled') {
    return {
      title: 'Stalled',
      sentence: say`${lead} Propagation stalls with ${counted(countOpenCells(candidates), 'cell')} open.`,
      candidates,
      cells,
    };
  }
  const sheet = { puzzle, candidates };
  const clash = diagnose(sheet, node.failedGroup);
  return {
    title: 'Dead end',
    sentence: say`${lead} ${describeClash(sheet, clash)}`,
    candidates,
    groups: [clash.group],
    cells: clash.cells,
    outcome,
  };
}

/** The guesses in force at a node. */
export function guessesAt(nodes: readonly SearchNode[], index: number): Guess[] {
  const byDepth: Guess[] = [];
  for (const { depth, guess } of nodes.slice(0, index + 1))
    if (guess) byDepth.splice(depth - 1, Infinity, guess);
  return byDepth;
}

/** The node whose board a step shows. The summing-up shows the last solution, or else the root. */
export function nodeShownAt(nodes: readonly SearchNode[], step: number): number {
  if (step < nodes.length) return step;
  return Math.max(
    0,
    nodes.findLastIndex(({ outcome }) => outcome === 'solved'),
  );
}

function describeWhole({ nodes, solutions }: SearchRecord): Sentence {
  const deadEnds = counted(
    nodes.filter(({ outcome }) => outcome === 'contradiction').length,
    'dead end',
  );
  if (solutions > 1)
    return say`A second solution has turned up, so there is no need to look further.`;
  return solutions === 0
    ? say`Every branch has been followed to its end: ${deadEnds} and nothing else. So there is no solution.`
    : say`Every branch has been followed to its end: ${deadEnds} and one solution. There is nowhere left for another to hide.`;
}

function describeCutShort({ nodes, visited, solutions, finished }: SearchRecord): Sentence {
  const cap =
    visited > nodes.length ? `Only the first ${numeral(nodes.length)} nodes are drawn. ` : '';
  const count = strong(numeral(visited));
  if (!finished) {
    const doubt = solutions === 0 ? 'there is a solution' : 'the solution it found is the only one';
    return say`${cap}This plain search gives up after ${count} nodes, and cannot say whether ${doubt}.`;
  }
  const finding = ['that there is no solution', 'exactly one solution', 'a second solution'];
  return say`${cap}The whole search takes ${count} nodes, and finds ${finding[solutions]}.`;
}

function summary(puzzle: Puzzle, record: SearchRecord): Frame {
  const { nodes, visited, solutions, finished } = record;
  const node = nodes[nodeShownAt(nodes, nodes.length)];
  const { candidates } = node;
  if (!finished || visited > nodes.length)
    return {
      title: finished ? 'Too large to draw' : 'Not finished',
      sentence: describeCutShort(record),
      candidates,
    };
  if (visited === 1) {
    const frame = positionFrame(
      puzzle,
      node,
      say`No guess is needed, so the tree is a single node.`,
    );
    const moral = solutions === 0 ? 'So there is no solution.' : 'So there is no other solution.';
    return { ...frame, title: 'Finished', sentence: say`${frame.sentence} ${moral}` };
  }
  return {
    title: 'Finished',
    sentence: describeWhole(record),
    candidates,
    outcome: solutions > 0 ? 'solved' : 'contradiction',
  };
}

/** Step `i` is at node `i`, and one more step sums up. */
export function searchStory(puzzle: Puzzle, record: SearchRecord): Story {
  const { nodes } = record;
  const frames = nodes.map((node, index) => (): Frame => {
    if (!node.guess) return positionFrame(puzzle, node, say`No guesses yet.`);
    const previous = nodes[index - 1];
    const undone = previous.depth - node.depth + 1;
    const attempt = say`${strong(node.guess.digit)} in ${cellName(puzzle, node.guess.cell)}.`;
    if (undone === 0) return positionFrame(puzzle, node, say`Guess ${attempt}`);
    return positionFrame(
      puzzle,
      node,
      say`Take back ${counted(undone, 'guess', 'guesses')}, and try ${attempt}`,
    );
  });
  return storyOf([...frames, () => summary(puzzle, record)]);
}
