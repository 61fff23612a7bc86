import { useLazy } from '../lazy.tsx';
import type * as Editing from './editing.ts';

const load = (): Promise<typeof Editing> => import('./editing.ts');

/** The editor, the mends and the notice, which the first picture does without. */
export function useEditing(isWanted: boolean): typeof Editing | 'failed' | undefined {
  return useLazy(load, isWanted);
}
