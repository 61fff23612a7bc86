import { readStored } from '../../lib/formats/stored.ts';
import { writeText } from '../../lib/formats/write-text.ts';
import type { PlayerPosition } from '../../lib/play/position.ts';
import type { Puzzle } from '../../lib/puzzle/model.ts';
import type { MarkedPuzzle } from '../kit/saved/work.ts';
import type { History } from '../kit/state/history.ts';
import { SITE_PREFIX, tabStorage } from '../kit/state/storage.ts';
import type { Moment } from './moment.ts';

// The tab's storage has a quota of its own, so a history never takes room from the work itself.
const KEY = `${SITE_PREFIX}undo`;
const VERSION = 2;
export const MOST_CHARACTERS = 500_000;

/** `played` is the JSON of a puzzle's text and a position. */
type Packed = Omit<Moment, 'puzzle' | 'played'> & Readonly<Record<'puzzle' | 'played', string>>;
type Kept = readonly [id: string, history: History<Packed>];

function keptInTab(): readonly Kept[] {
  const { version, works } = JSON.parse(tabStorage.read(KEY) ?? '{}') as {
    version?: number;
    works: Kept[];
  };
  return version === VERSION ? works : [];
}

/** Keeps the histories for a reload. When room runs out, later works and distant steps are left out. */
export function keepHistories(histories: ReadonlyMap<string, History<Moment>>): void {
  let room = MOST_CHARACTERS;
  function packed(moments: readonly Moment[]): Packed[] {
    const fitting: Packed[] = [];
    for (const { puzzle, played, ...rest } of moments) {
      const moment = {
        ...rest,
        puzzle: writeText(puzzle),
        played: JSON.stringify([writeText(played.puzzle), played.position]),
      };
      if ((room -= JSON.stringify(moment).length) < 0) break;
      fitting.push(moment);
    }
    return fitting;
  }
  const works = [...histories].flatMap(([id, history]): Kept[] => {
    if (history.past.length + history.future.length === 0) return [];
    const [now, ...past] = packed([history.now, ...history.past.toReversed()]);
    return now ? [[id, { now, past: past.reverse(), future: packed(history.future) }]] : [];
  });
  if (tabStorage.write(KEY, JSON.stringify({ version: VERSION, works })) !== 'saved')
    tabStorage.write(KEY, null);
}

/** Gives the very same object for the same text, since that is how Undo tells what a step changed. */
function sharing<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => known.get(text) ?? (known.set(text, read(text)).get(text) as T);
}

/** The histories that this tab had before a reload, by the id of their work. */
export function keptHistories(): Map<string, History<Moment>> {
  const puzzleIn = sharing<Puzzle>(readStored);
  const playedIn = sharing((json): MarkedPuzzle => {
    const [text, position] = JSON.parse(json) as [string, PlayerPosition];
    return { puzzle: puzzleIn(text), position };
  });
  const unpacked = (moment: Packed): Moment => ({
    ...moment,
    puzzle: puzzleIn(moment.puzzle),
    played: playedIn(moment.played),
  });
  try {
    return new Map(
      keptInTab().map(([id, { past, now, future }]) => [
        id,
        { past: past.map(unpacked), now: unpacked(now), future: future.map(unpacked) },
      ]),
    );
  } catch {
    return new Map();
  }
}
