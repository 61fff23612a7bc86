import { useMemo } from 'preact/hooks';
import type { WaveFrame } from '../../../lib/narration/story/propagation/wave-story.ts';
import type { BoardView } from '../board/Board.tsx';
import type { LivePuzzle } from '../model/puzzle-model.ts';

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
