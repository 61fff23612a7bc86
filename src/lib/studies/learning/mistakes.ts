import type { Story } from '../../narration/story/story.ts';
import { counted, inWords } from '../../narration/words/numbers.ts';
import { say, type Sentence } from '../../narration/words/sentence.ts';
import type { Literal } from '../../sat/formula.ts';
import { implicationGraph } from '../../sat/implication-graph.ts';
import type { ClauseSearch } from '../../sat/search.ts';
import type { Fact } from '../../sat/trail.ts';
import { cellsOf, statementOf, type Encoded } from './encoded.ts';
import { positionOf, type Position, type SearchFrame } from './position.ts';
import { clauseTree, type ClauseTree } from './tree.ts';
import { sayingAll } from './words.ts';

interface DeadEnd {
  /** The search's choices that led to it. */
  readonly cause: readonly Literal[];
  readonly position: Position;
}

export type MistakeTree = ClauseTree<{ readonly deadEnd?: DeadEnd }>;

/** A choice is a guess, a denial of one, or the digit that a cell falls back on when its others have been denied. */
function deadEndAt(encoding: Encoded, search: ClauseSearch, conflict: number): DeadEnd {
  const { facts } = search.trail;
  const denied = facts
    .filter(({ literal, reason }) => reason === undefined && literal < 0)
    .flatMap(({ literal }) => cellsOf(encoding, literal));
  function isChoice({ literal, reason }: Fact): boolean {
    const statement = statementOf(encoding, literal);
    return (
      reason === undefined ||
      (literal > 0 && 'cell' in statement && denied.includes(statement.cell))
    );
  }
  const { causes } = implicationGraph(
    search,
    conflict,
    (fact) => fact.level === 0 || isChoice(fact),
  );
  const cause = causes
    .filter((fact) => fact.level > 0 && isChoice(fact))
    .map(({ literal }) => literal);
  const chosen = facts.filter((fact) => isChoice(fact) && fact.level > 0);
  return {
    cause,
    position: positionOf(encoding, chosen, conflict, ({ literal }) => cause.includes(literal)),
  };
}

/** Plain backtracking, with the cause of each dead end. */
export function mistakeTree(encoding: Encoded): MistakeTree {
  return clauseTree(encoding, false, ({ conflict }, search) =>
    conflict === null ? {} : { deadEnd: deadEndAt(encoding, search, conflict) },
  );
}

export interface MistakeFrame extends SearchFrame {
  readonly node: number;
  /** The nodes of every dead end with the same cause, this one among them. */
  readonly alike: readonly number[];
}

const LONGEST_CAUSE = 2;

function causeOf(encoding: Encoded, cause: readonly Literal[]): Sentence {
  if (cause.length === 0) return say`This dead end follows from what the search has proved already`;
  if (cause.length > LONGEST_CAUSE)
    return say`This dead end takes ${inWords(cause.length)} of the search’s choices together`;
  return say`${cause.length === 1 ? 'One choice leads' : 'Two choices lead'} to this dead end: ${sayingAll(encoding, cause, 'and')}`;
}

/** A frame for each dead end. */
export function mistakeStory(encoding: Encoded, { nodes }: MistakeTree): Story<MistakeFrame> {
  const ends = nodes.flatMap(({ deadEnd }, node) => (deadEnd ? [{ ...deadEnd, node }] : []));
  function frameAt(step: number): MistakeFrame {
    const { cause, position, node } = ends[step];
    const alike = ends
      .filter((other) => other.cause.join() === cause.join())
      .map((other) => other.node);
    const times =
      alike.length === 1
        ? 'only once'
        : alike.length === 2
          ? 'twice'
          : counted(alike.length, 'time');
    return {
      node,
      alike,
      position,
      title: `Dead end ${step + 1}`,
      sentence: say`${causeOf(encoding, cause)}. The search finds that out ${times}.`,
    };
  }
  return { lastStep: ends.length - 1, frameAt };
}

/** The step of the first dead end whose cause is met most often. */
export function commonestMistake({ lastStep, frameAt }: Story<MistakeFrame>): number {
  const counts = Array.from({ length: lastStep + 1 }, (_, step) => frameAt(step).alike.length);
  return counts.indexOf(Math.max(...counts));
}
