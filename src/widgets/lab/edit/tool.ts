import type { ComponentChildren } from 'preact';
import type { Cage, Puzzle } from '../../../lib/puzzle/model.ts';
import type { Interaction } from '../../kit/board/targets.ts';
import type { Spot } from '../../kit/page/channel.ts';
import type { StepKind } from '../../kit/state/history.ts';

export const TOOLS = ['Squares', 'Clues', 'Givens', 'Cages'] as const;

/** Where the reader is at work, in each tool. Undo restores it with the puzzle. */
export interface EditCursor {
  readonly tool: (typeof TOOLS)[number];
  readonly square?: Spot;
  /** The place of a clue in reading order. */
  readonly clue?: number;
  readonly given?: number;
  readonly cage?: CageDraft;
}

export interface CageDraft {
  readonly name: string;
  readonly kind: Cage['kind'];
  readonly clue: string;
  readonly cells: readonly number[];
}

/** One way of changing the puzzle: what it does to the board, and its controls. */
export interface Tool {
  readonly interaction: Interaction;
  readonly controls: ComponentChildren;
  readonly caption: string;
  readonly groups?: readonly number[];
  readonly cells?: readonly number[];
}

/** What every tool works with. */
export interface ToolContext {
  readonly puzzle: Puzzle;
  readonly cursor: EditCursor;
  /** Moves the cursor, which is no step for Undo. */
  readonly move: (to: Partial<EditCursor>) => void;
  /** One step for Undo. */
  readonly change: (next: Puzzle, to?: Partial<EditCursor>, kind?: StepKind) => void;
  readonly takeBack: () => void;
}
