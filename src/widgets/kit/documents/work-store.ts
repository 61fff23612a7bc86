import { Store } from '../page/store.ts';
import { SITE_PREFIX, type Saving, type StorageArea } from '../state/storage.ts';
import {
  BIN_LIMIT,
  BIN_PREFIX,
  binItemAt,
  nextKeyInBin,
  type BinItem,
  type Cause,
} from './bin-item.ts';

/** A write that storage has yet to take. A null record is a removal. */
interface Waiting {
  readonly record: string | null;
  /** What storage held at the time. Anything else there is another tab's work. */
  readonly over: string | null;
  readonly refusal: Saving;
}

const WAITING_KEY = `${SITE_PREFIX}waiting`;
const SAVED_AT = /,"savedAt":\d+}$/;

/** Two records are the same work if they differ only in when they were saved. */
export function isSameRecord(one: string | null, other: string | null): boolean {
  return one === other || one?.replace(SAVED_AT, '') === other?.replace(SAVED_AT, '');
}

/**
 * One tab's view of the saved records and their bin. No record is written over unseen, and what
 * storage refuses waits its turn.
 */
export class WorkStore {
  /** Goes up whenever a record, or whether it is saved, may have changed. */
  readonly revision = new Store(0);
  readonly #area: StorageArea;
  readonly #spare: StorageArea | undefined;
  #waiting = new Map<string, Waiting>();
  #isSpareCurrent = true;

  /** `spare` carries the waiting writes from one page of the tab to the next. */
  constructor(area: StorageArea, spare?: StorageArea) {
    [this.#area, this.#spare] = [area, spare];
    this.catchUp();
  }

  read(key: string): string | null {
    const waiting = this.#waiting.get(key);
    return waiting ? waiting.record : this.#area.read(key);
  }

  keys(prefix: string): string[] {
    return [...new Set([...this.#area.keys(), ...this.#waiting.keys()])].filter(
      (key) => key.startsWith(prefix) && this.#waiting.get(key)?.record !== null,
    );
  }

  savingOf(key: string): Saving {
    return this.#waiting.get(key)?.refusal ?? 'saved';
  }

  /** The newest first. */
  binned(origin?: string): BinItem[] {
    return this.keys(BIN_PREFIX)
      .flatMap((key) => binItemAt(key) ?? [])
      .filter((item) => origin === undefined || item.origin === origin)
      .sort((a, b) => b.time - a.time);
  }

  /** Null removes the record. `seen` is the version that this one was made from: any other goes to the bin. */
  write(key: string, record: string | null, seen: string | null): Saving {
    const [stored, current] = [this.#area.read(key), this.read(key)];
    const unseen = new Set([
      isSameRecord(current, seen) ? null : current,
      stored === (this.#waiting.get(key) ?? { over: stored }).over ? null : stored,
    ]);
    for (const other of unseen)
      if (other !== null && !isSameRecord(other, record)) this.#queueForBin(key, other, 'conflict');
    this.#queue(key, record);
    this.#settle();
    return this.savingOf(key);
  }

  /** For a record that is safe elsewhere, as in a file: if storage refuses it, it does not wait. */
  add(key: string, record: string): Saving {
    // A deletion that is waiting has left its record in storage.
    if (this.#waiting.has(key)) return this.write(key, record, null);
    const saving = this.#area.write(key, record);
    this.#settle();
    return saving;
  }

  putInBin(origin: string, record: string, cause: Cause): void {
    this.#queueForBin(origin, record, cause);
    this.#settle();
  }

  /** Moves a record to the bin, and puts another in its place, or none. */
  replace(key: string, record: string | null, cause: Cause): Saving {
    const current = this.read(key);
    if (current !== null) this.#queueForBin(key, current, cause);
    return this.write(key, record, current);
  }

  destroy(items: readonly BinItem[]): void {
    for (const { key } of items) this.#drop(key);
    this.#settle();
  }

  /** For when another tab has written, or another page of this tab may have. */
  catchUp(): void {
    if (this.#spare && this.#isSpareCurrent) {
      try {
        this.#waiting = new Map(JSON.parse(this.#spare.read(WAITING_KEY) ?? '[]') as []);
      } catch {
        this.#waiting = new Map();
      }
    }
    this.#settle();
  }

  #queue(key: string, record: string | null): void {
    this.#waiting.set(key, { record, over: this.#area.read(key), refusal: 'full' });
  }

  #drop(key: string): void {
    this.#waiting.delete(key);
    this.#area.write(key, null);
  }

  #queueForBin(origin: string, record: string, cause: Cause): void {
    this.#queue(nextKeyInBin(origin, cause, this.binned()), record);
  }

  /** Drops what a newly stored item makes needless, and what is then past the limit. */
  #tidyBinAfter({ key, origin, cause }: BinItem): void {
    // Undo is pressed too often for each use to have an item.
    const isNeedless = (other: BinItem): boolean =>
      cause === 'undone'
        ? other.cause === 'undone'
        : isSameRecord(this.read(other.key), this.read(key));
    for (const other of this.binned(origin))
      if (other.key !== key && isNeedless(other)) this.#drop(other.key);
    for (const oldest of this.binned().slice(BIN_LIMIT)) this.#drop(oldest.key);
  }

  /** A record is written over only once the bin holds what must be kept of it. */
  #attempt(key: string, { record, over }: Waiting): Saving {
    const stored = this.#area.read(key);
    if (stored !== over) {
      // Another tab has written since, so its version is the later one.
      if (record !== null && !isSameRecord(record, stored))
        this.#queueForBin(key, record, 'conflict');
      return 'saved';
    }
    const before = [...this.#waiting.keys()].find((other) => binItemAt(other)?.origin === key);
    return before ? this.savingOf(before) : this.#area.write(key, record);
  }

  /** Tries every waiting write, and again for as long as one gets through. */
  #settle(): void {
    for (let isMoving = true; isMoving;) {
      isMoving = false;
      for (const [key, waiting] of this.#waiting) {
        const refusal = this.#attempt(key, waiting);
        if (refusal !== 'saved') {
          this.#waiting.set(key, { ...waiting, refusal });
          continue;
        }
        isMoving = this.#waiting.delete(key);
        const item = binItemAt(key);
        if (item) this.#tidyBinAfter(item);
      }
    }
    const left = this.#waiting.size > 0 ? JSON.stringify([...this.#waiting]) : null;
    this.#isSpareCurrent = this.#spare?.write(WAITING_KEY, left) === 'saved';
    if (!this.#isSpareCurrent) this.#spare?.write(WAITING_KEY, null);
    this.revision.set(this.revision.value + 1);
  }
}
