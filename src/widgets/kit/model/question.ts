import type { Strike } from '../../../lib/propagate/events.ts';
import type { Strength } from '../../../lib/propagate/strength.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { BoardView } from '../board/Board.tsx';

/** With a `digit` it asks why the cell has lost it. 'open' is the wait for the reader to choose. */
export type Question =
  'open' | 'contradiction' | { readonly cell: number; readonly digit?: number };

export interface Subject {
  readonly puzzle: Puzzle;
  /** What the board has on show. Only that can be asked about, and no answer goes beyond it. */
  readonly view: BoardView;
  readonly strength?: Strength;
  /** What the guesses in force have struck. */
  readonly assumptions?: readonly Strike[];
}
