import { onNextChance } from '../../widgets/kit/next-chance.ts';
import { showAsDead } from './dead-island.ts';
import { stillFails } from './import-again.ts';

interface Island extends HTMLElement {
  /** Astro's own method, which runs the island's client directive. */
  start: () => Promise<void>;
}

const CUT_OFF = 'This could not be loaded. It will start when the network is back.';
const STUCK = 'This could not be loaded. If it does not start soon, reload the page.';

/** The service worker never answers for its own file, so this asks the host. */
const isHostReachable = (): Promise<boolean> =>
  fetch('sw.js', { method: 'HEAD', cache: 'no-store' }).then(
    ({ status }) => status < 500,
    () => false,
  );

/** Marks each island whose script fails to load, and starts it again until it wakes. */
export function reviveIslands(): void {
  const waiting = new Set<Island>();
  let isInUse = false;
  function noteUse({ target }: Event): void {
    isInUse ||= target instanceof Element && target.matches('astro-island:not([ssr]) *, dialog *');
  }
  for (const type of ['pointerdown', 'click', 'keydown', 'input', 'drop'])
    addEventListener(type, noteUse, { capture: true });

  async function revive(island: Island): Promise<void> {
    if (waiting.has(island)) return;
    waiting.add(island);
    const wasReachable = await isHostReachable();
    if (!island.hasAttribute('ssr')) return;
    showAsDead(island, wasReachable ? STUCK : CUT_OFF);
    do await new Promise<void>(onNextChance);
    while (!(await isHostReachable()));
    // If it fails with the network back, the browser remembers failures or the host has a new
    // release. A new page cures both, but would cost a reader at work their Undo and unsaved text.
    const address = new URL(island.getAttribute('component-url') ?? '', location.href).href;
    if (!wasReachable && (await stillFails(address)) && !isInUse) return location.reload();
    waiting.delete(island);
    void island.start();
  }
  addEventListener('astro:hydration-error', ({ target }) => void revive(target as Island));
}
