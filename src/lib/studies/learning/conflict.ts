import { storyOf, type Story } from '../../narration/story/story.ts';
import { inWords } from '../../narration/words/numbers.ts';
import { capitalised, say, type Sentence } from '../../narration/words/sentence.ts';
import {
  cutsOf,
  implicationGraph,
  type Cut,
  type ImplicationGraph,
} from '../../sat/implication-graph.ts';
import { ClauseSearch } from '../../sat/search.ts';
import type { Fact } from '../../sat/trail.ts';
import type { Encoded } from './encoded.ts';
import { isGuess, positionOf, type Position, type SearchFrame } from './position.ts';
import { guessesBetween, levelName, troubleWith } from './words.ts';

/** One conflict of a search that learns, laid open. */
export interface Conflict {
  readonly graph: ImplicationGraph;
  readonly cuts: readonly Cut[];
  /** The cut that the solver takes: the first with one fact from the latest guess. */
  readonly taken: number;
  readonly guesses: readonly Fact[];
  readonly position: Position;
}

/** Counting from 0. */
export function conflictNumbered(encoding: Encoded, number: number): Conflict {
  const search = new ClauseSearch(encoding, true);
  let met = 0;
  for (const { conflict } of search.steps()) {
    if (conflict === null || met++ < number) continue;
    const graph = implicationGraph(search, conflict);
    const cuts = cutsOf(graph);
    const guesses = search.trail.facts.filter(isGuess);
    const hasPart = ({ literal }: Fact): boolean =>
      graph.causes.some((cause) => cause.literal === literal);
    const position = positionOf(
      encoding,
      search.trail.facts.filter((fact) => isGuess(fact) || hasPart(fact)),
      conflict,
      hasPart,
    );
    return { graph, cuts, taken: cuts.findIndex(({ recent }) => recent === 1), guesses, position };
  }
  throw new RangeError(`The search has only ${met} conflicts.`);
}

export interface CutFrame extends SearchFrame {
  readonly cut: Cut;
}

function verdictOn(
  encoding: Encoded,
  { cuts, taken, guesses, graph }: Conflict,
  index: number,
): Sentence {
  const { recent, level } = cuts[index];
  const latest = guesses.length;
  const several = `${inWords(recent)} ringed facts came with ${levelName(latest)}`;
  if (index === 0)
    return capitalised(
      say`${troubleWith(encoding, graph.conflict.clause) ?? 'a learned clause is false'}. Here ${several}.`,
    );
  if (recent > 1)
    return say`This is true, but ${several}. Take that guess back, and the clause would force nothing.`;
  if (index > taken)
    return say`This cut would do too, and goes back to ${levelName(level)}. But a solver stops at the first.`;
  const skipped = guessesBetween(level, latest);
  return say`Only one ringed fact came with ${levelName(latest)}. Learn this clause, and jump back to ${levelName(level)}${skipped.length > 0 ? say`, past ${skipped}` : ''}.`;
}

/** A frame for each cut. */
export function cutStory(encoding: Encoded, conflict: Conflict): Story<CutFrame> {
  const { cuts, position } = conflict;
  return storyOf(
    cuts.map((cut, index) => () => ({
      cut,
      position,
      title: `Cut ${index}`,
      sentence: verdictOn(encoding, conflict, index),
    })),
  );
}
