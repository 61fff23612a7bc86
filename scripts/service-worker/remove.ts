import { cacheNames } from 'workbox-core';

declare const self: ServiceWorkerGlobalScope;

/** Removes this worker and its copy of the site. Saved work is kept elsewhere, and stays. */
export async function removeWorker(): Promise<void> {
  await Promise.all([self.registration.unregister(), caches.delete(cacheNames.precache)]);
}
