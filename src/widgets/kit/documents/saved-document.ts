import { hasReplaced, pushed, type History } from '../state/history.ts';
import type { Saving } from '../state/storage.ts';
import { Store } from '../page/store.ts';
import { bringBackInPlace } from './bin.ts';
import type { BinItem } from './bin-item.ts';
import { askForLastingStorage } from './stores.ts';
import { isSameRecord, type WorkStore } from './work-store.ts';

/** How a value and its record are made from each other. */
export interface Codec<T> {
  /** Null if there is nothing to store. */
  readonly encode: (value: T) => string | null;
  /** What is not stored, such as a cursor, is taken from `now`. Throws, with the cause. */
  readonly decode: (record: string, now: T) => T | Promise<T>;
  /** The value that no record stands for. Without one, a missing record has been deleted. */
  readonly blank?: T;
  /** False for a value with nothing in it that the reader would miss. */
  readonly holdsWork?: (value: T) => boolean;
  /** Called when a version from another tab, or from the bin, has been put on show. */
  readonly onArrival?: () => void;
}

/** 'deleted' and 'unreadable' say what has become of the record. The value on show is then not saved. */
export type SaveStatus = Saving | 'deleted' | 'unreadable';

export interface Condition {
  readonly status: SaveStatus;
  /** Whether a rival version has gone to the bin while it was open. */
  readonly hasRival: boolean;
}

/**
 * Keeps a value and its record in step. Each change to the history is saved, and each change to the
 * record, from another tab or from the bin, becomes a step for Undo.
 */
export class SavedDocument<T> {
  readonly condition = new Store<Condition>({ status: 'saved', hasRival: false });
  readonly key: string;
  readonly store: WorkStore;
  readonly #codec: Codec<T>;
  readonly #history: Store<History<T>>;
  readonly #stops: (() => void)[];
  /** The history that needs no saving, since it has just been read or written, and its record. */
  #kept: { readonly history: History<T>; readonly record: string | null };
  /** The stored record that the value on show comes from. */
  #seen: string | null;
  /** Rivals older than this were there before, or have been seen to. */
  #rivalsFrom = Date.now();
  #isOpen = true;

  /** `seen` is the record that the history's value was read from, or null if it is from elsewhere. */
  constructor(
    store: WorkStore,
    key: string,
    codec: Codec<T>,
    history: Store<History<T>>,
    seen: string | null,
  ) {
    [this.store, this.key, this.#codec, this.#history] = [store, key, codec, history];
    this.#seen = seen;
    this.#kept = { history: history.value, record: codec.encode(history.value.now) };
    this.#stops = [
      history.watch((next) => this.#keep(next)),
      store.revision.watch(() => void this.#follow()),
    ];
  }

  get holdsWork(): boolean {
    return this.#isWork(this.#history.value.now);
  }

  close(): void {
    this.#isOpen = false;
    for (const stop of this.#stops) stop();
  }

  /** Writes the value on show, as after its record has been deleted. */
  readonly save = (): void => {
    const seen = this.#seen;
    this.#seen = this.#kept.record;
    this.store.write(this.key, this.#seen, seen);
    if (this.holdsWork) askForLastingStorage();
  };

  readonly bringBack = (item: BinItem): void => {
    bringBackInPlace(this.store, item, this.holdsWork);
  };

  readonly dismissRivals = (): void => {
    this.#rivalsFrom = (this.store.binned().at(0)?.time ?? 0) + 1;
    this.#report(this.condition.value.status);
  };

  #isWork(value: T): boolean {
    return this.#codec.holdsWork?.(value) ?? true;
  }

  #keep(history: History<T>): void {
    const before = this.#kept;
    if (history === before.history) return;
    const isSame = history.now === before.history.now;
    const record = isSame ? before.record : this.#codec.encode(history.now);
    this.#kept = { history, record };
    if (isSameRecord(record, before.record)) return;
    const isReplaced = hasReplaced(before.history, history);
    const isFirstUndo = history.future.length > 0 && before.history.future.length === 0;
    if ((isReplaced || isFirstUndo) && before.record !== null && this.#isWork(before.history.now))
      this.store.putInBin(this.key, before.record, isReplaced ? 'replaced' : 'undone');
    this.save();
  }

  async #follow(): Promise<void> {
    const [record, seen] = [this.store.read(this.key), this.#seen];
    if (isSameRecord(record, seen)) return this.#report(this.store.savingOf(this.key));
    const { blank, decode, encode } = this.#codec;
    let value: T | undefined;
    try {
      value = await (record === null ? blank : decode(record, this.#history.value.now));
    } catch {
      value = undefined;
    }
    if (!this.#isOpen || seen !== this.#seen || record !== this.store.read(this.key)) return;
    if (value === undefined) return this.#report(record === null ? 'deleted' : 'unreadable');
    this.#seen = record;
    const recoded = encode(value);
    if (!isSameRecord(recoded, this.#kept.record)) {
      this.#kept = { history: pushed(this.#history.value, value), record: recoded };
      this.#history.set(this.#kept.history);
      this.#codec.onArrival?.();
    }
    this.#report(this.store.savingOf(this.key));
  }

  #report(status: SaveStatus): void {
    const hasRival = this.store
      .binned(this.key)
      .some(({ cause, time }) => cause === 'conflict' && time >= this.#rivalsFrom);
    const { value } = this.condition;
    if (status !== value.status || hasRival !== value.hasRival)
      this.condition.set({ status, hasRival });
  }
}
