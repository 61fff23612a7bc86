// Served in development in place of the real worker. It replaces one of any release, and goes.

import { removeWorker } from './remove.ts';

declare const self: ServiceWorkerGlobalScope;

async function retire(): Promise<void> {
  await removeWorker();
  for (const page of await self.clients.matchAll({ type: 'window' })) void page.navigate(page.url);
}

self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(retire()));
