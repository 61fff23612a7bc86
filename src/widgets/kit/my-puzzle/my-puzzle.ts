import { writeText } from '../../../lib/formats/write-text.ts';
import { showable } from '../board/showable.ts';
import type { BuiltFigure, Entry } from '../catalogue/entry.ts';
import { setupWithPuzzle } from '../catalogue/open.ts';
import type { Titled } from '../saved/opening.ts';
import { loadIfWhole } from '../saved/storage.ts';
import { SITE_PREFIX, tabStorage } from '../state/storage.ts';
import type { Session } from '../session/session.ts';

/** A puzzle of the reader's. One that is saved in the Lab has an id. */
export interface Mine extends Titled {
  readonly id?: string;
}

const KEY = `${SITE_PREFIX}my-puzzle`;

export function savedAs(id: string): Mine | undefined {
  const work = loadIfWhole(id);
  return work && { id, title: work.title || 'Untitled', puzzle: work.sheet.puzzle };
}

/** The puzzle last used in this tab, with any edits made to it in the Lab since. */
export function lastUsed(): Mine | undefined {
  try {
    const {
      id = '',
      title,
      text,
    } = JSON.parse(tabStorage.read(KEY) ?? '') as Record<string, string>;
    return savedAs(id) ?? { title, puzzle: showable(text) };
  } catch {
    return undefined;
  }
}

export interface FigureInUse {
  readonly built: BuiltFigure;
  readonly entry: Entry;
  readonly session: Session;
}

export function rememberUsed({ id, title, puzzle }: Mine): void {
  tabStorage.write(KEY, JSON.stringify({ id, title, text: writeText(puzzle) }));
}

/** One step for Undo. Throws, with the limit, if the figure cannot take the puzzle. */
export async function showMine({ built, entry, session }: FigureInUse, mine: Mine): Promise<void> {
  session.replace(await setupWithPuzzle(entry, built, writeText(mine.puzzle)));
  rememberUsed(mine);
}
