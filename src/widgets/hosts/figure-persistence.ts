import { packed, startingSetup, type BuiltFigure, type Setup } from '../kit/catalogue/entry.ts';
import type { BinItem } from '../kit/documents/bin-item.ts';
import { bringBackInPlace } from '../kit/documents/bin.ts';
import { SavedDocument, type Codec } from '../kit/documents/saved-document.ts';
import { savedWork, tabState } from '../kit/documents/stores.ts';
import { splitFragment } from '../kit/page/fragment.ts';
import { onNextChance } from '../kit/next-chance.ts';
import { hasReplaced, historyOf, type History } from '../kit/state/history.ts';
import { FIGURE_PREFIX } from '../kit/state/storage.ts';
import { Store } from '../kit/page/store.ts';
import { NOT_LOADED } from '../kit/lazy.tsx';
import { figureCodec, holdsWork } from './figure-record.ts';
import { Session } from '../kit/session/session.ts';

export interface PersistenceStatus {
  /** Whether it was opened from the link in the address. */
  readonly isLinked: boolean;
  /** Why a link or saved work could not be opened. */
  readonly problem: string | null;
  /** Where changes go. Without it they go to the address. */
  readonly saved?: SavedDocument<Setup>;
}

/** Safari refuses to change the address more than a hundred times in ten seconds. */
const ADDRESS_PAUSE = 150;

/** A chapter's figure: opened from the address or from storage, and kept there as it changes. */
export class FigurePersistence {
  readonly session: Session;
  readonly status = new Store<PersistenceStatus>({ isLinked: false, problem: null });
  readonly #built: BuiltFigure;
  readonly #codec: Codec<Setup>;
  readonly #id: string;
  /** The setup as it was opened. */
  #opened: Setup;
  #latest: History<Setup>;
  #openings = 0;
  #opening: Promise<void> = Promise.resolve();
  #addressTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(built: BuiltFigure) {
    this.#built = built;
    this.#codec = figureCodec(built);
    this.#id = built.key.split('/')[1];
    this.#opened = startingSetup(built);
    this.session = new Session(this.#opened);
    this.#latest = this.session.value;
  }

  /** The key under which the bin holds this figure's earlier versions. */
  get origin(): string {
    return this.status.value.saved?.key ?? FIGURE_PREFIX + this.#built.key;
  }

  start(): void {
    this.session.watch((history) => this.#hear(history));
    addEventListener(
      'hashchange',
      () => void (this.#link() === undefined ? this.#followAnchor() : this.#open()),
    );
    void this.#open().then(() => this.#followAnchor());
  }

  /** The figure as it stands, once any link or record that is being opened is on show. */
  async current(): Promise<Setup> {
    await this.#opening;
    return this.session.value.now;
  }

  leaveLink(): void {
    history.pushState(null, '', `#${this.#id}`);
    void this.#open();
  }

  bringBack(item: BinItem): void {
    const { saved } = this.status.value;
    if (saved) return saved.bringBack(item);
    bringBackInPlace(savedWork, item);
    this.leaveLink();
  }

  #link(): string | undefined {
    const link = splitFragment(location.hash);
    return link?.name === this.#id ? link.value : undefined;
  }

  #followAnchor(): void {
    const [anchors, name] = [this.#built.anchors ?? {}, location.hash.slice(1)];
    if (!Object.hasOwn(anchors, name)) return;
    // An anchor's state is about the figure's own puzzle.
    if (this.session.value.now.own !== undefined) this.session.replace(startingSetup(this.#built));
    this.session.act(anchors[name]);
  }

  #open(): Promise<void> {
    return (this.#opening = this.#read());
  }

  async #read(): Promise<void> {
    const [built, link, opening] = [this.#built, this.#link(), ++this.#openings];
    const store = built.persistence === 'tab' ? tabState : savedWork;
    // Work done on a link has a key of its own, so that it never overwrites the reader's own.
    const own = FIGURE_PREFIX + built.key;
    const key = link === undefined ? own : built.persistence === 'work' ? `${own}=${link}` : null;
    const record = key === null ? null : store.read(key);
    let [setup, problem]: [Setup, string | null] = [startingSetup(built), null];
    clearTimeout(this.#addressTimer);

    if (link !== undefined || record !== null) {
      const opener = await import('./opening.ts').catch(() => undefined);
      const result = await (record === null
        ? opener?.openLink(built, link ?? '')
        : opener?.openRecord(built, record));
      if (opening !== this.#openings) return;
      if (result && 'setup' in result) setup = result.setup;
      else problem = result ? `${result.problem} This is the original figure.` : NOT_LOADED;
    }
    this.#binUnsaved(this.session.value.now);
    this.status.value.saved?.close();
    [this.#opened, this.#latest] = [setup, historyOf(setup)];
    this.session.set(this.#latest);
    const seen = problem ? null : record;
    const saved =
      key === null ? undefined : new SavedDocument(store, key, this.#codec, this.session, seen);
    this.status.set({ isLinked: link !== undefined, problem, saved });
    if (problem === NOT_LOADED)
      onNextChance(() => this.status.value.problem === NOT_LOADED && void this.#open());
  }

  /** Work that no record holds is on a link, or was done while the record was still being opened. */
  #binUnsaved(setup: Setup): void {
    if (this.status.value.saved || setup === this.#opened || !holdsWork(this.#built, setup)) return;
    savedWork.putInBin(this.origin, this.#codec.encode(setup) as string, 'copy');
  }

  #hear(next: History<Setup>): void {
    const before = this.#latest;
    if (next.now === before.now) return;
    this.#latest = next;
    if (hasReplaced(before, next)) this.#binUnsaved(before.now);
    const { problem, saved } = this.status.value;
    if (problem) this.status.set({ ...this.status.value, problem: null });
    clearTimeout(this.#addressTimer);
    if (!saved && this.#link() !== undefined)
      this.#addressTimer = setTimeout(() => void this.#readdress(), ADDRESS_PAUSE);
  }

  async #readdress(): Promise<void> {
    const { encodeLink } = await import('../kit/link/codec.ts');
    const { unshared, version } = this.#built;
    const value = await encodeLink(packed(this.session.value.now, unshared), version);
    if (this.#link() !== undefined)
      history.replaceState(history.state, '', `#${this.#id}=${value}`);
  }
}
