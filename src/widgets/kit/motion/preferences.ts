import { browserStorage } from '../state/storage.ts';
import { Store } from '../page/store.ts';

export function prefersNoMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** It is not work, so it stands outside the prefix of what is saved to a file. */
const KEY = 'cross-sums-speed';
const SPEEDS = [1, 2, 4, 0.5];

/** How many times faster than usual every stepper plays and moves. */
export const speed = new Store(1);

/** The page is built at the usual speed, so this waits until it has been taken over. */
export function recallSpeed(): void {
  const kept = Number(browserStorage.read(KEY));
  if (SPEEDS.includes(kept)) speed.set(kept);
}

export function takeNextSpeed(): void {
  speed.set(SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length]);
  browserStorage.write(KEY, String(speed.value));
}
