import { newId } from '../kit/documents/collection.ts';
import { SavedDocument } from '../kit/documents/saved-document.ts';
import { PUZZLES } from '../kit/saved/storage.ts';
import type { Work } from '../kit/saved/work.ts';
import { amended, historyOf, pushed, type History, type StepKind } from '../kit/state/history.ts';
import { Store } from '../kit/page/store.ts';
import { keepHistories, keptHistories } from './kept-undo.ts';
import { changed, momentOf, MOMENT_CODEC, workOf, type Moment } from './moment.ts';

export const WORK_NAME = 'work';

export interface Opened {
  readonly id: string;
  readonly history: Store<History<Moment>>;
  /** Absent while the work is a copy, which is not saved. */
  readonly saved?: SavedDocument<Moment>;
}

/** The work in the workspace, and the undo history of each work that this tab has had there. */
export class OpenWork extends Store<Opened> {
  readonly #first: Work;
  /** The work last in the workspace comes first. */
  #histories = new Map<string, History<Moment>>();

  constructor(first: Work) {
    super({ id: '', history: new Store(historyOf(momentOf(first))) });
    this.#first = first;
  }

  /** Begins saving, with the starting board in the workspace. Returns the function that stops that. */
  start(): () => void {
    this.#histories = keptHistories();
    this.#show(newId(), this.value.history.value, null);
    const listening = new AbortController();
    const keep = (): void => keepHistories(this.#remember());
    // A phone may discard a hidden tab without a further word.
    addEventListener('pagehide', keep, listening);
    addEventListener('visibilitychange', () => document.hidden && keep(), listening);
    return () => (listening.abort(), this.value.saved?.close());
  }

  readonly act = (changes: Partial<Moment>, kind?: StepKind): void => {
    const { value } = this.value.history;
    this.setHistory(pushed(value, changed(value.now, changes), kind));
  };

  /** No step for Undo. */
  readonly update = (changes: Partial<Moment>): void => {
    const { value } = this.value.history;
    this.setHistory(amended(value, changed(value.now, changes)));
  };

  readonly setHistory = (next: History<Moment>): void => {
    this.value.history.set(next);
    this.#address();
  };

  /** Puts a saved work in the workspace, with any history that it has in this tab. */
  take(id: string, work: Work): void {
    const known = this.#remember().get(id);
    const now = momentOf(work, known?.now);
    const isSame = known?.now.puzzle === now.puzzle && known.now.played === now.played;
    const history = known ? (isSame ? amended : pushed)(known, now) : historyOf(now);
    this.#show(id, history, PUZZLES.recordOf(id));
    this.#address();
  }

  /** Leaves the starting board in the workspace. It is saved at its first change. */
  clear(): void {
    this.#show(newId(), historyOf(momentOf(this.#first)), null);
    history.replaceState(history.state, '', location.pathname + location.search);
  }

  /** Puts a copy in the workspace. Returns the function that brings back the work, and bins a changed copy. */
  readonly rehearse = (): (() => void) => {
    const real = this.value;
    const copy = { id: '', history: new Store(historyOf(real.history.value.now)) };
    this.#remember();
    this.set(copy);
    const before = copy.history.value.now;
    return () => {
      const { now } = copy.history.value;
      const isChanged = now.puzzle !== before.puzzle || now.played !== before.played;
      if (isChanged)
        PUZZLES.store.putInBin(PUZZLES.keyOf(real.id), PUZZLES.format.write(workOf(now)), 'copy');
      if (this.value === copy) this.set(real);
      else real.saved?.close();
    };
  };

  #show(id: string, steps: History<Moment>, seen: string | null): void {
    this.value.saved?.close();
    const history = new Store(steps);
    const saved = new SavedDocument(PUZZLES.store, PUZZLES.keyOf(id), MOMENT_CODEC, history, seen);
    this.set({ id, history, saved });
  }

  #remember(): Map<string, History<Moment>> {
    const { id, history } = this.value;
    if (id)
      this.#histories = new Map([[id, history.value], ...this.#histories]).set(id, history.value);
    return this.#histories;
  }

  #address(): void {
    const fragment = `#${WORK_NAME}=${this.value.id}`;
    if (location.hash !== fragment && PUZZLES.recordOf(this.value.id) !== null)
      history.replaceState(history.state, '', fragment);
  }
}
