import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { WaveFrame } from '../../../lib/narration/story/propagation/wave-story.ts';
import { Stepper } from '../figure/Stepper.tsx';
import { useMoves } from '../figure/useStepper.tsx';
import type { LivePuzzle } from '../model/puzzle-model.ts';
import type { Move } from '../motion/move.ts';
import type { BoardView } from '../board/Board.tsx';

export interface WaveOnShow {
  readonly frame: WaveFrame;
  /** The same frame as the board should have it, under the wave's layer. */
  readonly view: BoardView;
}

/** What the wave shows in the phase that it is in. Undefined while there is none to show. */
export function useWaveOnShow({ script, phase, verdict }: LivePuzzle): WaveOnShow | undefined {
  const { kind } = phase;
  const step = phase.kind === 'stepping' ? phase.step : kind === 'result' ? Infinity : 0;
  return useMemo(() => {
    if (!script || kind === 'story') return undefined;
    const { moving, wave, lastStep } = script;
    if (kind === 'playing')
      return { frame: moving, view: { candidates: wave.end, groups: moving.groups } };
    const frame = script.frameAt(Math.min(step, lastStep), verdict);
    return { frame, view: frame };
  }, [script, kind, step, verdict]);
}

/** The stepper of a wave. In motion it keeps up with the beats, so that a press goes on from there. */
export function useWaveStepper({ script, phase, send }: LivePuzzle): [JSX.Element, Move] {
  const lastStep = script?.lastStep ?? 0;
  const step = 'step' in phase ? Math.min(phase.step, lastStep) : 0;
  const [move, take] = useMoves(phase.kind === 'stepping' ? script : undefined, step, (to) =>
    send({ step: to }),
  );
  const isRunning = phase.kind === 'playing';
  return [
    <Stepper
      key="wave"
      {...{ step, lastStep, isRunning }}
      isCounted={script !== undefined}
      onStep={take}
    />,
    move,
  ];
}
