import { useEffect, useState } from 'preact/hooks';
import { fetchFigure } from '../../hosts/fetch-figure.ts';
import type { FigureInUse } from '../../kit/my-puzzle/my-puzzle.ts';
import { openRecord } from '../../hosts/opening.ts';
import { Session } from '../../kit/session/session.ts';
import { packed } from '../../kit/catalogue/entry.ts';
import { InvalidFigureState, setupWithPuzzle } from '../../kit/catalogue/open.ts';
import { SITE_PREFIX, tabStorage } from '../../kit/state/storage.ts';
import { NOT_LOADED, useRetries } from '../../kit/lazy.tsx';
import { WATCHED_VIEWS, type WatchedView } from './watched-views.ts';

const VIEW_KEY = `${SITE_PREFIX}watch`;

/** The view lasts as long as the tab. */
export function useWatchedView(): [WatchedView, (view: WatchedView) => void] {
  const [view, setView] = useState(
    () => WATCHED_VIEWS.find(({ key }) => key === tabStorage.read(VIEW_KEY)) ?? WATCHED_VIEWS[0],
  );
  return [
    view,
    (next) => {
      tabStorage.write(VIEW_KEY, next.key);
      setView(next);
    },
  ];
}

export type Watching = FigureInUse | { readonly refusal: string } | { readonly problem: string };

/** Each view's state lasts as long as the tab, and belongs to one puzzle. */
async function startWatching(key: string, own: string): Promise<Watching> {
  const figure = await fetchFigure(key).catch(() => undefined);
  if (!figure) return { problem: NOT_LOADED };
  const { built, entry } = figure;
  const slot = `${VIEW_KEY}:${key}`;
  const kept = await openRecord(built, tabStorage.read(slot) ?? '');
  try {
    const isKept = 'setup' in kept && kept.setup.own === own;
    const session = new Session(isKept ? kept.setup : await setupWithPuzzle(entry, built, own));
    session.watch(({ now }) =>
      tabStorage.write(slot, JSON.stringify({ version: built.version, changes: packed(now) })),
    );
    return { built, entry, session };
  } catch (error) {
    if (error instanceof InvalidFigureState) return { refusal: error.message };
    throw error;
  }
}

/** A figure on a puzzle in the text format. Undefined while it is fetched. */
export function useWatching(key: string, own: string): Watching | undefined {
  const [started, setStarted] = useState<{ key: string; own: string; watching: Watching }>();
  const retries = useRetries(started !== undefined && 'problem' in started.watching);
  useEffect(() => {
    let isWanted = true;
    void startWatching(key, own).then((watching) => isWanted && setStarted({ key, own, watching }));
    return () => void (isWanted = false);
  }, [key, own, retries]);
  return started?.key === key && started.own === own ? started.watching : undefined;
}
