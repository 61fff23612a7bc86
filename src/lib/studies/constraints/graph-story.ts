import {
  countOpenCells,
  countStruck,
  startingCandidates,
  type Candidates,
} from '../../propagate/candidates.ts';
import { groupAt, groupsOf, type Puzzle } from '../../puzzle/model.ts';
import { allArcs, arcRevisions, type Arc, type ArcRevision, type Unit } from './arcs.ts';
import { cellName, groupName } from '../../narration/words/names.ts';
import { counted, digitList } from '../../narration/words/numbers.ts';
import { capitalised, list, say, type Sentence } from '../../narration/words/sentence.ts';
import { storyOf, type Frame, type Story } from '../../narration/story/story.ts';

export interface GraphFrame extends Frame {
  readonly revised: readonly Arc[];
  readonly waiting: readonly Arc[];
}

function describeArc(puzzle: Puzzle, { arcs: [arc], strikes, woken }: ArcRevision): Sentence {
  const lead = say`${groupName(puzzle, arc.group)} looks at ${cellName(puzzle, arc.cell, groupAt(puzzle, arc.group))}`;
  if (!strikes) return say`${lead}. No value there has a support, so there is no solution.`;
  if (strikes.length === 0) return say`${lead}. Every value there has a support.`;
  const lost = say`${lead}, and finds no support for ${digitList(strikes[0].digits, 'or')}.`;
  return woken.length === 0
    ? lost
    : say`${lost} That wakes ${counted(woken.length, 'arc')} of ${groupName(puzzle, woken[0].group)}.`;
}

function describeConstraint(puzzle: Puzzle, { arcs, strikes, woken }: ArcRevision): Sentence {
  const lead = say`${groupName(puzzle, arcs[0].group)} looks along its ${counted(arcs.length, 'line')}`;
  if (!strikes) return say`${lead}. No value has a support, so there is no solution.`;
  if (strikes.length === 0) return say`${lead}. Every value has a support.`;
  const lost = say`${lead}, and strikes ${counted(countStruck(strikes), 'value')} with no support.`;
  const groups = [...new Set(woken.map(({ group }) => group))];
  return groups.length === 0
    ? lost
    : say`${lost} That wakes ${list(groups.map((group) => groupName(puzzle, group)))}.`;
}

function revisionFrame(puzzle: Puzzle, unit: Unit, revision: ArcRevision): GraphFrame {
  const { arcs, strikes, domains, waiting } = revision;
  return {
    title: strikes ? `Revising one ${unit}` : 'Contradiction',
    sentence: capitalised((unit === 'arc' ? describeArc : describeConstraint)(puzzle, revision)),
    candidates: domains,
    struck: strikes ?? [],
    groups: [arcs[0].group],
    outcome: strikes ? undefined : 'contradiction',
    revised: arcs,
    waiting,
  };
}

function lastFrame(candidates: Candidates, revisions: number): GraphFrame {
  const open = countOpenCells(candidates);
  const result =
    open === 0
      ? 'Every domain is down to one value.'
      : `Every value has its supports, yet ${counted(open, 'variable is', 'variables are')} still open.`;
  return {
    title: 'Arc consistent',
    sentence: say`After ${counted(revisions, 'revision')} the queue is empty. ${result}`,
    candidates,
    outcome: open === 0 ? 'solved' : 'stalled',
    revised: [],
    waiting: [],
  };
}

/** The exact rule's queue in the textbook's words, an arc or a constraint at a time. */
export function graphStory(puzzle: Puzzle, unit: Unit): Story<GraphFrame> {
  const revisions = arcRevisions(puzzle, unit);
  const last = revisions[revisions.length - 1];
  const waiting = allArcs(puzzle);
  const first: GraphFrame = {
    title: 'The start',
    sentence: capitalised(
      say`${counted(puzzle.cells.length, 'variable')} and ${counted(groupsOf(puzzle).length, 'constraint')}, joined by ${counted(waiting.length, unit === 'arc' ? 'arc' : 'line')}. Every ${unit} is waiting in the queue.`,
    ),
    candidates: startingCandidates(puzzle),
    revised: [],
    waiting,
  };
  return storyOf([
    () => first,
    ...revisions.map((revision) => () => revisionFrame(puzzle, unit, revision)),
    ...(last.strikes ? [() => lastFrame(last.domains, revisions.length)] : []),
  ]);
}
