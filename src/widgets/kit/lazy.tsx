import { useEffect, useState } from 'preact/hooks';
import { onNextChance } from './next-chance.ts';
import { usePending } from './pending.ts';

/** A count that rises whenever a failed download is worth trying again. Its effect should depend on it. */
export function useRetries(hasFailed: boolean): number {
  const [retries, setRetries] = useState(0);
  useEffect(
    () => (hasFailed ? onNextChance(() => setRetries(retries + 1)) : undefined),
    [hasFailed, retries],
  );
  return retries;
}

/**
 * A module that is fetched only once it is wanted, and again after a failure until it comes.
 * `load` must be the same function on every render.
 */
export function useLazy<Module>(
  load: () => Promise<Module>,
  isWanted: boolean,
): Module | 'failed' | undefined {
  const [module, setModule] = useState<Module | 'failed'>();
  const retries = useRetries(module === 'failed');
  usePending(isWanted && module === undefined);
  useEffect(() => {
    if (!isWanted && retries === 0) return;
    // Tries may overlap, and a late failure must not take away a module that is in use.
    load().then(setModule, () => setModule((loaded) => loaded ?? 'failed'));
  }, [load, isWanted, retries]);
  return module;
}

export const NOT_LOADED =
  'This part of the page could not be loaded. Check the network, or reload the page.';
