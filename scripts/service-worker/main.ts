import { cacheNames, clientsClaim } from 'workbox-core';
import { addPlugins, getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';
import { isLocal } from '../../src/widgets/kit/link/is-local.ts';
import { isGenuine, type StoredFile } from './genuine.ts';
import { giveWayToOtherSites } from './give-way.ts';

declare const self: ServiceWorkerGlobalScope;

const FILES = self.__WB_MANIFEST as StoredFile[];

const keyOf = (url: string): string => getCacheKeyForURL(url) as string;

// A new release takes over only when asked by the one page that is open, which then reloads. Any
// other page would be left running old code whose files had just been dropped from the cache.
async function takeOver(): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1)
    await self.skipWaiting();
}

// Workbox mends a cleared cache only file by file, and only with integrity hashes. Those would make
// a page fail to load at all once the host had a newer release, or if it adds anything to pages.
async function refill(): Promise<void> {
  const cache = await caches.open(cacheNames.precache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  // Assets come first, so no page is stored without its scripts.
  for (const file of FILES) {
    const key = keyOf(file.url);
    if (kept.has(key)) continue;
    const response = await fetch(key, { cache: file.revision ? 'reload' : 'default' });
    if (!(await isGenuine(file, response))) throw new Error(`Cannot fetch ${file.url}.`);
    // Copied, because a page cannot be opened from a response that was redirected.
    await cache.put(key, new Response(response.body, response));
  }
}

if (isLocal(self.location.href)) giveWayToOtherSites();
addPlugins([
  {
    // A key has the revision as its query, to which few caches on the way have an old answer.
    requestWillFetch: async ({ request, event }) =>
      event.type === 'install'
        ? new Request(keyOf(request.url), { cache: request.cache })
        : request,
    // A refusal fails the install, which the next page load tries again.
    async cacheWillUpdate({ request, response }) {
      const file = FILES.find(({ url }) => new URL(url, self.location.href).href === request.url);
      return file && (await isGenuine(file, response)) ? response : null;
    },
  },
]);
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

self.addEventListener('message', (event) => {
  const answer = (isStored: boolean) => () => event.ports[0].postMessage(isStored);
  if (event.data === 'take over') event.waitUntil(takeOver());
  if (event.data === 'refill') event.waitUntil(refill().then(answer(true), answer(false)));
});
