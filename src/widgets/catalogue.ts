import type { Entries, Entry } from './kit/catalogue/entry.ts';

const MODULES = import.meta.glob<Entries>('./**/figures.ts', { import: 'FIGURES' });

/** A page's figures are in a folder of its own name, but `index.html` has `home`. */
function pageOf(path: string): string {
  const folder = path.split('/').at(-2) ?? '';
  return folder === 'home' ? 'index' : folder;
}

const PAGES = new Map(Object.entries(MODULES).map(([path, load]) => [pageOf(path), load]));

export const FIGURE_PAGES: readonly string[] = [...PAGES.keys()].sort();

export async function entriesOf(page: string): Promise<Entries> {
  return PAGES.get(page)?.() ?? {};
}

/** The keys of a page's figures, in the order that they stand there. */
export async function keysOf(page: string): Promise<string[]> {
  return Object.keys(await entriesOf(page)).map((id) => `${page}/${id}`);
}

export async function allKeys(): Promise<string[]> {
  return (await Promise.all(FIGURE_PAGES.map(keysOf))).flat();
}

/** The entry known as `page/id`. */
export async function entryOf(key: string): Promise<Entry> {
  const [page, id] = key.split('/');
  const entries = await entriesOf(page);
  if (!Object.hasOwn(entries, id)) throw new RangeError(`There is no figure called ${key}.`);
  return entries[id];
}
