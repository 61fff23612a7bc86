import type { Sentence } from '../../narration/words/sentence.ts';
import type { Status } from '../../propagate/propagate.ts';
import type { Fact } from '../../sat/trail.ts';
import { cellsOf, statementOf, type Encoded } from './encoded.ts';

/** A digit that a search has put in a cell. */
export interface Placed {
  readonly cell: number;
  readonly digit: number;
  /** Its number, if it was guessed. */
  readonly guess?: number;
  /** Whether it has no part in what the figure is showing. */
  readonly isIdle: boolean;
  /** For a digit that the search has just ruled out. */
  readonly isDenied?: boolean;
}

/** Where a search stands, for a board to draw. */
export interface Position {
  readonly placed: readonly Placed[];
  /** The run, or the cells, of a clause that is false. */
  readonly groups?: readonly number[];
  readonly cells?: readonly number[];
  readonly outcome?: Status;
}

export interface SearchFrame {
  readonly position: Position;
  readonly title: string;
  readonly sentence: Sentence;
  readonly outcome?: Status;
}

export const isGuess = ({ literal, reason }: Fact): boolean => reason === undefined && literal > 0;

/** The digits of these facts. Those that fail `matters` are idle. */
export function positionOf(
  encoding: Encoded,
  facts: readonly Fact[],
  conflict: number | null,
  matters: (fact: Fact) => boolean,
): Position {
  const placed: Placed[] = [];
  // A conflict may have forced two digits into one cell, and the one that matters is shown.
  for (const fact of facts.toSorted((a, b) => Number(matters(b)) - Number(matters(a)))) {
    const statement = statementOf(encoding, fact.literal);
    if (
      fact.literal < 0 ||
      !('cell' in statement) ||
      placed.some(({ cell }) => cell === statement.cell)
    )
      continue;
    placed.push({
      ...statement,
      guess: isGuess(fact) ? fact.level : undefined,
      isIdle: !matters(fact),
    });
  }
  if (conflict === null || !(conflict in encoding.origins)) return { placed };
  const { group } = encoding.origins[conflict];
  const place =
    group === undefined
      ? { cells: cellsOf(encoding, encoding.clauses[conflict][0]) }
      : { groups: [group] };
  return { placed, ...place, outcome: 'contradiction' };
}
