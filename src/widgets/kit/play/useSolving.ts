import { useMemo, useState } from 'preact/hooks';
import {
  lastSolvingStep,
  solvingFrame,
  type SolvingFrame,
} from '../../../lib/narration/story/play/solving-frame.ts';
import type { Story } from '../../../lib/narration/story/story.ts';
import type { PlayerPosition } from '../../../lib/play/position.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Slots } from '../figure/Figure.tsx';
import { useStepper } from '../figure/useStepper.tsx';
import { useJob } from '../worker/useJob.ts';
import { solvingSlots } from './solving-slots.tsx';

interface Solving {
  readonly start: () => void;
  readonly slots: Slots | undefined;
  /** Whether the reader has just come back from Solve to their own grid. */
  readonly hasReturned: boolean;
}

/**
 * Solve: the player's grid fills in the order it is deduced, on a copy, so their own digits are safe.
 * `solving` is the step shown, or null for the player's grid.
 */
export function useSolving(
  puzzle: Puzzle,
  position: PlayerPosition,
  solving: number | null,
  onSolving: (step: number | null) => void,
): Solving {
  // A link or a reload opens at its step and stays there. Only a press of Solve sets it playing.
  const [pressed, setPressed] = useState<'solve' | 'back'>();
  const input = useMemo(() => ({ puzzle, position }), [puzzle, position]);
  const job = useJob('solve', solving === null ? null : input);
  const { result: order } = job;
  const story = useMemo(
    (): Story<SolvingFrame | undefined> =>
      order
        ? {
            lastStep: lastSolvingStep(order),
            frameAt: (step) => solvingFrame(puzzle, position, order, step),
          }
        : // Until the order is known, a clicker must not take Solve to be over.
          { lastStep: puzzle.cells.length, frameAt: () => undefined },
    [puzzle, position, order],
  );
  const { frame, stepper } = useStepper(story, {
    step: solving ?? 0,
    onStep: onSolving,
    beat: 350,
    // What is set aside waits to be read.
    autoplay: pressed === 'solve' && !order?.setAside,
  });
  function press(button: 'solve' | 'back'): void {
    setPressed(button);
    onSolving(button === 'solve' ? 0 : null);
  }
  const isShown = solving !== null;
  return {
    start: () => press('solve'),
    hasReturned: !isShown && pressed === 'back',
    slots: isShown
      ? solvingSlots({
          puzzle,
          position,
          job,
          frame,
          stepper,
          takesFocus: pressed === 'solve',
          onBack: () => press('back'),
        })
      : undefined,
  };
}
