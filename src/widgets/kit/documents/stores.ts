import { browserStorage, tabStorage } from '../state/storage.ts';
import { WorkStore } from './work-store.ts';

/** All that lasts in this browser: figures, puzzles, lessons and code. */
export const savedWork = new WorkStore(browserStorage, tabStorage);

/** The state of figures that hold no work, which lasts as long as the tab. */
export const tabState = new WorkStore(tabStorage);

// Pages are also drawn by the build, which has no window.
globalThis.addEventListener?.('storage', () => savedWork.catchUp());
// A page that Back brings out of the cache has heard nothing meanwhile.
globalThis.addEventListener?.('pageshow', () => (savedWork.catchUp(), tabState.catchUp()));

let hasAsked = false;

/** Firefox asks the reader, so this waits until there is work to keep. */
export function askForLastingStorage(): void {
  // Plain http has no storage manager.
  if (!hasAsked) void navigator.storage?.persist().catch(() => false);
  hasAsked = true;
}
