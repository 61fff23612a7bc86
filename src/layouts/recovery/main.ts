// `scripts/load-retries.ts` puts this at the head of every page.

import { importAgain } from './import-again.ts';
import { reviveIslands } from './revive-islands.ts';

declare global {
  var importAgain: (address: string, error: unknown) => Promise<unknown>;
}

globalThis.importAgain = importAgain;
// From a file no module ever loads, and the page has its own notice.
if (location.protocol !== 'file:') reviveIslands();
