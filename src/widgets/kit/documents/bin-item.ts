import { SITE_PREFIX } from '../state/storage.ts';

export const BIN_PREFIX = `${SITE_PREFIX}bin:`;
export const BIN_LIMIT = 200;

const CAUSES = ['deleted', 'replaced', 'undone', 'conflict', 'file', 'copy'] as const;
export type Cause = (typeof CAUSES)[number];

/** Each item has a key of its own, so that two tabs never write over each other's. */
export interface BinItem {
  /** The item's own key, which holds the record as that was, and spells out the other fields. */
  readonly key: string;
  /** The key that the record had. */
  readonly origin: string;
  readonly cause: Cause;
  readonly time: number;
}

const SPELLING = new RegExp(`^${BIN_PREFIX}(\\d{1,15})-\\w+:(${CAUSES.join('|')}):(.+)$`);

/** `items` is the bin, newest first. Times never tie or run backwards, whatever the clock does. */
export function nextKeyInBin(origin: string, cause: Cause, items: readonly BinItem[]): string {
  const time = Math.max(Date.now(), (items.at(0)?.time ?? 0) + 1);
  const [chance] = crypto.getRandomValues(new Uint32Array(1));
  return `${BIN_PREFIX}${time}-${chance.toString(36).padStart(7, '0')}:${cause}:${origin.slice(SITE_PREFIX.length)}`;
}

export function binItemAt(key: string): BinItem | undefined {
  const [, time, cause, origin] = SPELLING.exec(key) ?? [];
  return origin
    ? { key, origin: SITE_PREFIX + origin, cause: cause as Cause, time: Number(time) }
    : undefined;
}
