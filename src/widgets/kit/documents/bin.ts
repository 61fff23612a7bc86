import type { BinItem } from './bin-item.ts';
import { isSameRecord, type WorkStore } from './work-store.ts';

/** What the bin has to offer, newest first. An item that Undo has already brought back is left out. */
export function binContents(store: WorkStore, prefix: string): BinItem[] {
  return store.binned().filter((item) => item.origin.startsWith(prefix) && !isBack(store, item));
}

/** The same, for one piece of work. */
export function earlierVersions(store: WorkStore, origin: string): BinItem[] {
  return store.binned(origin).filter((item) => !isBack(store, item));
}

function isBack(store: WorkStore, { key, origin }: BinItem): boolean {
  return isSameRecord(store.read(key), store.read(origin));
}

/** The item stays in the bin until storage has taken it back. */
export function leaveBin(store: WorkStore, item: BinItem, home: string): void {
  if (store.savingOf(home) === 'saved') store.destroy([item]);
}

/** Swaps an item with the version that has taken its place, unless that is not worth keeping. */
export function bringBackInPlace(store: WorkStore, item: BinItem, keepsCurrent = true): void {
  const [record, current] = [store.read(item.key), store.read(item.origin)];
  if (record === null) return;
  if (keepsCurrent) store.replace(item.origin, record, 'replaced');
  else store.write(item.origin, record, current);
  leaveBin(store, item, item.origin);
}
