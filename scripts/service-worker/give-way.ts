import { addPlugins } from 'workbox-precaching';
import { removeWorker } from './remove.ts';

declare const self: ServiceWorkerGlobalScope;

/** The worker of every release holds these words, by having this line. */
const SIGNATURE = 'The Cross Sums service worker';
/** In milliseconds. A suspended server takes a request and never answers. */
const PATIENCE = 2000;

/** With no server there, or one that is down behind a proxy, the stored site is wanted. */
async function isAnotherSiteServed(): Promise<boolean> {
  try {
    const response = await fetch(self.location.href, { cache: 'no-store', redirect: 'manual' });
    return response.status < 500 && !(await response.text()).includes(SIGNATURE);
  } catch {
    return false;
  }
}

async function leaveIfDisplaced(): Promise<void> {
  if (await isAnotherSiteServed()) await removeWorker();
}

/**
 * A port on the reader's own computer serves one project after another, and a worker outlives its
 * server. So before each page this one asks who is there, and removes itself if it is someone else.
 * Call it before adding routes: a listener that responds is the last to hear of a request.
 */
export function giveWayToOtherSites(): void {
  let asked: Promise<unknown> | undefined;
  self.addEventListener('fetch', (event) => {
    if (event.request.mode !== 'navigate') return;
    const leaving = leaveIfDisplaced();
    event.waitUntil(leaving);
    asked = Promise.race([leaving, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  });
  // Once the cache has gone, Workbox passes each request on to the server.
  addPlugins([{ handlerWillStart: async () => void (await asked) }]);
}
