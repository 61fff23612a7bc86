import type { JSX } from 'preact';
import { Stepper } from '../figure/Stepper.tsx';
import { useMoves } from '../figure/useStepper.tsx';
import type { LivePuzzle } from '../model/puzzle-model.ts';
import type { Move } from '../motion/move.ts';

/** The stepper of a wave. In motion it keeps up with the beats, so that a press goes on from there. */
export function useWaveStepper({ script, phase, send }: LivePuzzle): [JSX.Element, Move] {
  const lastStep = script?.lastStep ?? 0;
  const step = 'step' in phase ? Math.min(phase.step, lastStep) : 0;
  const [move, take] = useMoves(phase.kind === 'stepping' ? script : undefined, step, (to) =>
    send({ step: to }),
  );
  const isRunning = phase.kind === 'playing';
  return [<Stepper key="wave" {...{ step, lastStep, isRunning }} onStep={take} />, move];
}
