import type { JSX } from 'preact';
import { Button } from '../controls/Button.tsx';
import { useHost } from '../state/host.ts';
import type { Undo } from '../state/undo.ts';

interface Props {
  /** Whether the figure shows any move of the reader's. */
  readonly hasMoves: boolean;
  /**
   * Drops the last move, where moves have an order. A link brings moves but no history, and Undo
   * must still go back.
   */
  readonly onDropLast?: () => void;
  readonly onStartAgain: () => void;
  readonly isOver?: boolean;
  /** What the buttons drive, if not the figure's whole history. */
  readonly undo?: Undo;
}

/** Undo, Redo and Start again, for a figure that the reader works a move at a time. */
export function MoveButtons({
  hasMoves,
  onDropLast,
  onStartAgain,
  isOver,
  ...given
}: Props): JSX.Element {
  const host = useHost();
  const { canUndo, canRedo, undo, redo } = given.undo ?? host.undo;
  const goBack = canUndo ? undo : hasMoves && onDropLast;
  return (
    <>
      <Button disabled={!goBack} onPress={goBack || undo}>
        Undo
      </Button>
      <Button disabled={!canRedo} onPress={redo}>
        Redo
      </Button>
      <Button
        class={isOver ? 'primary' : 'quiet'}
        disabled={!hasMoves}
        secondClick="ignored"
        onPress={onStartAgain}
      >
        Start again
      </Button>
    </>
  );
}
