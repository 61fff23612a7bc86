import { useLazy } from '../lazy.tsx';
import type * as Waving from './waving.tsx';

/** Undefined until it has come. */
export type WaveCode = typeof Waving | 'failed' | undefined;

const load = (): Promise<typeof Waving> => import('./waving.tsx');

/** All that plays a wave. It is worth fetching as soon as an edit is likely. */
export function useWaveCode(isWanted: boolean): WaveCode {
  return useLazy(load, isWanted);
}
