import { has, type DigitSet } from '../../../digits/digit-set.ts';
import { setsWithSum } from '../../../digits/sum-table.ts';
import {
  afterTaking,
  growMatching,
  linesOf,
  tryLine,
  within,
  type Crowd,
  type Line,
  type Matching,
  type Push,
  type RunCells,
} from '../../../explain/support.ts';
import { describeClue } from '../../words/clues.ts';
import { say } from '../../words/sentence.ts';
import {
  describeAbsence,
  describeCrowd,
  describeJam,
  describeLoop,
  describeOptions,
  describeProgress,
  describePush,
  describeRuling,
} from '../../words/support.ts';
import { storyOf, type Frame, type Story } from '../story.ts';

/** A line that a digit travels along: up to a cell that takes it, or down from one that lets it go. */
export interface Leg extends Line {
  readonly way?: 'up' | 'down';
  /** How many legs lead to it. */
  readonly order: number;
}

/** All there is to show and say of one set's graph. */
export interface MatchingScene extends Pick<Frame, 'title' | 'sentence' | 'outcome'> {
  readonly held: Matching;
  readonly legs?: readonly Leg[];
  readonly crowd?: Crowd;
}

function legsOf(chain: readonly Line[], before: Matching): Leg[] {
  return chain
    .flatMap(({ cell, digit }) => [
      { cell, digit, way: 'up' as const },
      { cell: before.indexOf(digit), digit, way: 'down' as const },
    ])
    .filter(({ cell }) => cell >= 0)
    .map((leg, order) => ({ ...leg, order }));
}

function legsInside({ cells: crowded, digits }: Crowd, cells: RunCells): Leg[] {
  return linesOf(within(cells, digits))
    .map((line) => ({ ...line, order: 1 + crowded.indexOf(line.cell) }))
    .filter(({ order }) => order > 0);
}

function jamScene(cells: RunCells, held: Matching, jam: Crowd): MatchingScene {
  return {
    title: 'Too few digits',
    sentence: describeJam(jam, cells),
    outcome: 'contradiction',
    held,
    crowd: jam,
    legs: legsInside(jam, cells),
  };
}

export function sceneByHand(cells: RunCells, held: Matching): MatchingScene {
  const sentence = describeProgress(cells, held);
  const served = held.filter((digit) => digit > 0).length;
  return served === cells.length
    ? { title: 'A full matching', sentence, outcome: 'solved', held }
    : { title: `${served} of ${cells.length} cells`, sentence, held };
}

function pushTitle({ kind, chain }: Push): string {
  if (kind === 'ask') return 'Blocked';
  return chain.length === 1 ? 'A free digit' : 'All move along';
}

export function pushStory(cells: RunCells, set: DigitSet): Story<MatchingScene> {
  const { pushes, held, jam } = growMatching(cells, set);
  const empty = cells.map(() => 0);
  const scenes: MatchingScene[] = [
    { title: 'The start', sentence: say`No cell has a digit yet.`, held: empty },
    ...pushes.map((push, index) => ({
      title: pushTitle(push),
      sentence: describePush(push),
      held: push.held,
      legs: legsOf(push.chain, pushes[index - 1]?.held ?? empty),
    })),
    jam ? jamScene(cells, held, jam) : sceneByHand(cells, held),
  ];
  return storyOf(scenes.map((scene) => () => scene));
}

/** A cell, and the candidate of it that is being tried, if any. */
export interface Trial {
  readonly cell: number;
  readonly digit: number | null;
}

/** What comes of trying a candidate. `from` is a full matching, or null for the first that is found. */
export function trialScene(
  cells: RunCells,
  set: DigitSet,
  { cell, digit }: Trial,
  from: Matching | null = null,
): MatchingScene {
  const grown = growMatching(cells, set);
  if (grown.jam) return jamScene(cells, grown.held, grown.jam);
  const held = from ?? grown.held;
  if (digit === null)
    return { title: 'One arrangement', sentence: describeOptions(cell, cells[cell]), held };
  const tried = { cell, digit };
  if (!has(set, digit)) return { title: 'Not in this set', sentence: describeAbsence(tried), held };

  const finding = tryLine(cells, held, tried);
  if (finding.kind === 'crowd') {
    const { crowd } = finding;
    return {
      title: 'No way back',
      sentence: describeCrowd(tried, crowd, cells),
      outcome: 'contradiction',
      held,
      crowd,
      legs: [{ ...tried, way: 'up', order: 0 }, ...legsInside(crowd, cells)],
    };
  }
  const { loop } = finding;
  return {
    title: loop.length === 1 ? 'Held already' : 'Round a loop',
    sentence: describeLoop(loop),
    outcome: 'solved',
    held: afterTaking(held, loop),
    legs: loop.length === 1 ? [{ ...tried, order: 0 }] : legsOf(loop, held),
  };
}

/** The exact rule's answer to a candidate, once every set of the clue has been asked. */
export function rulingOn(
  sum: number,
  cells: RunCells,
  { cell, digit }: Trial,
): Pick<Frame, 'title' | 'sentence' | 'outcome'> {
  const sets = setsWithSum(sum, cells.length);
  if (sets.length === 0)
    return { title: 'No sets', sentence: describeClue({ sum, length: cells.length }) };
  if (digit === null) return { title: 'Every set', sentence: describeOptions(cell, cells[cell]) };
  const line = { cell, digit };
  const supporting = sets.filter((set) => trialScene(cells, set, line).outcome === 'solved').length;
  const sentence = describeRuling(line, supporting);
  return supporting > 0
    ? { title: 'It stays', sentence, outcome: 'solved' }
    : { title: 'It is struck', sentence, outcome: 'contradiction' };
}
