import { fetchFigure, type LoadedFigure } from '../hosts/fetch-figure.ts';
import { openStored } from '../hosts/opening.ts';
import { Session } from '../kit/session/session.ts';
import type { StoredFigure } from './format.ts';

/** A figure with a session of its own, so that nothing done to it reaches the lesson or its chapter. */
export interface LiveFigure extends LoadedFigure {
  readonly session: Session;
}

export type Opened = LiveFigure | { readonly problem: string };

const UNFETCHED = { problem: 'This slide’s figure could not be fetched. Check the connection.' };

/** Whether it is worth trying again. */
export const isUnfetched = (opened: Opened | undefined): boolean => opened === UNFETCHED;

/** A slide's figure, or why it cannot be shown. It never throws, since the lesson must go on. */
export async function openFigure(figure: StoredFigure): Promise<Opened> {
  let loaded;
  try {
    loaded = await fetchFigure(figure.key);
  } catch (error) {
    if (error instanceof RangeError) return { problem: error.message };
    return UNFETCHED;
  }
  try {
    const opening = await openStored(loaded.built, figure, 'This slide’s figure');
    return 'setup' in opening ? { ...loaded, session: new Session(opening.setup) } : opening;
  } catch (error) {
    reportError(error);
    return { problem: 'This slide’s figure has met a fault in the site.' };
  }
}
