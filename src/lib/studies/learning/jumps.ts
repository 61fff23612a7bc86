import { counted } from '../../narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../narration/words/sentence.ts';
import type { Clause, Literal } from '../../sat/formula.ts';
import type { Step } from '../../sat/search.ts';
import type { Fact } from '../../sat/trail.ts';
import { statementOf, type Encoded } from './encoded.ts';
import { positionOf, type Position, type SearchFrame } from './position.ts';
import { clauseTree, type ClauseTree } from './tree.ts';
import { guessesBetween, levelName, saying, troubleWith } from './words.ts';

interface Kept extends Step {
  readonly facts: readonly Fact[];
  readonly level: number;
  /** A fact that an earlier lesson has just forced. */
  readonly fired?: Fact;
}

export interface WatchedSearch extends ClauseTree<Kept> {
  readonly lessons: readonly Clause[];
}

export function watchSearch(encoding: Encoded, learns: boolean): WatchedSearch {
  const tree = clauseTree(encoding, learns, (step, { trail }): Kept => {
    const facts = [...trail.facts];
    const { move } = step;
    const news =
      'literal' in move
        ? facts.slice(facts.findIndex(({ literal }) => literal === move.literal) + 1)
        : [];
    return {
      ...step,
      facts,
      level: trail.level,
      fired: news.find(({ reason = 0 }) => reason >= encoding.clauses.length),
    };
  });
  return {
    ...tree,
    lessons: tree.nodes.flatMap(({ move }) => (move.kind === 'jump' ? [move.lesson.clause] : [])),
  };
}

export type JumpLine = 'step' | 'guess' | 'deny' | 'jump' | 'full';

export interface JumpFrame extends SearchFrame {
  /** The lesson that the step learns or uses, counting from 0. */
  readonly lesson?: number;
  readonly line: JumpLine;
}

function moveAt(encoding: Encoded, { nodes }: WatchedSearch, step: number): Sentence {
  const { move, level, facts } = nodes[step];
  if (move.kind === 'start')
    return say`Before any guess, the clauses force ${counted(facts.length, 'fact')}`;
  if (move.kind === 'guess') return say`Guess ${level}: ${saying(encoding, move.literal)}`;
  if (move.kind === 'deny') return say`Take back the last guess: ${saying(encoding, move.literal)}`;
  const skipped = guessesBetween(level, nodes[step - 1].level);
  return say`Back to ${levelName(level)}${skipped.length > 0 ? say`, past ${skipped}` : ''}, where the new lesson ${move.lesson.clause.length === 1 ? 'holds for good' : say`says that ${saying(encoding, move.literal)}`}`;
}

/** Shows what a move says of a cell, even that it is not some digit. */
function withNews(encoding: Encoded, position: Position, literal: Literal): Position {
  const statement = statementOf(encoding, literal);
  if (!('cell' in statement)) return position;
  const others = position.placed.filter(({ cell }) => cell !== statement.cell);
  const own = position.placed.find(({ cell }) => cell === statement.cell);
  return {
    ...position,
    placed: [
      ...others,
      own ? { ...own, isIdle: false } : { ...statement, isIdle: false, isDenied: true },
    ],
  };
}

function nodeFrame(encoding: Encoded, search: WatchedSearch, step: number): JumpFrame {
  const { move, facts, conflict, fired, outcome } = search.nodes[step];
  const lessonAt = (clause: number): number => clause - encoding.clauses.length;
  const learned = search.nodes
    .slice(0, step + 1)
    .filter((node) => node.move.kind === 'jump').length;
  const standing = positionOf(
    encoding,
    facts,
    conflict,
    (fact) => fact.reason === undefined || fact === fired || outcome === 'solved',
  );
  const position = 'literal' in move ? withNews(encoding, standing, move.literal) : standing;
  const frame = {
    position,
    title: `Step ${step}`,
    line: move.kind === 'start' ? ('step' as const) : move.kind,
  };
  const made = moveAt(encoding, search, step);
  const own = move.kind === 'jump' ? learned - 1 : undefined;
  if (conflict !== null) {
    const trouble =
      troubleWith(encoding, conflict) ?? say`lesson ${lessonAt(conflict) + 1} is broken`;
    return { ...frame, sentence: say`${made}. But then ${trouble}.`, lesson: own };
  }
  if (outcome === 'solved')
    return {
      ...frame,
      sentence: say`${made}, and all the rest follows.`,
      lesson: own,
      line: 'full',
    };
  if (!fired || own !== undefined) return { ...frame, sentence: say`${made}.`, lesson: own };
  const lesson = lessonAt(fired.reason as number);
  return {
    ...frame,
    sentence: say`${made}. Now lesson ${lesson + 1} fires: ${saying(encoding, fired.literal)}.`,
    lesson,
  };
}

/** A step is a node. Past its last, a search says how it ended. */
export function jumpFrame(encoding: Encoded, search: WatchedSearch, step: number): JumpFrame {
  const { nodes, conflicts } = search;
  if (step < nodes.length) return nodeFrame(encoding, search, step);
  const { position } = nodeFrame(encoding, search, nodes.length - 1);
  return {
    position,
    title: 'Solved',
    sentence: capitalised(say`${counted(conflicts, 'conflict')} were met on the way.`),
    outcome: 'solved',
    line: 'full',
  };
}

/** Whether a node is a guess that sets off an earlier lesson, and meets no conflict. */
export const isFiring = ({ move, fired, conflict }: WatchedSearch['nodes'][number]): boolean =>
  move.kind === 'guess' && fired !== undefined && conflict === null;
