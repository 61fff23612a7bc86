import { useLazy } from '../lazy.tsx';

type PlayFrames = typeof import('./frames.ts');

const load = (): Promise<PlayFrames> => import('./frames.ts');

/** The words for Hint, "Right so far?" and Solve, which are fetched on first use. */
export function usePlayFrames(isWanted: boolean): { frames?: PlayFrames; hasFailed: boolean } {
  const loaded = useLazy(load, isWanted);
  return {
    frames: typeof loaded === 'object' ? loaded : undefined,
    hasFailed: loaded === 'failed',
  };
}
