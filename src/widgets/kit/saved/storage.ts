import { writeText } from '../../../lib/formats/write-text.ts';
import { Collection, withMark } from '../documents/collection.ts';
import { savedWork } from '../documents/stores.ts';
import { SITE_PREFIX } from '../state/storage.ts';
import type { Linked } from './read-link.ts';
import {
  isSameSheet,
  LONGEST_TITLE,
  newWork,
  savedFrom,
  workFrom,
  type Saved,
  type Work,
} from './work.ts';

/** One record may be damaged among good ones. */
export function fieldsOf(record: string | null): Partial<Saved> {
  try {
    return { ...(JSON.parse(record ?? '') as Partial<Saved>) };
  } catch {
    return {};
  }
}

/** The Lab's puzzles. */
export const PUZZLES = new Collection<Work>(savedWork, {
  prefix: `${SITE_PREFIX}work:`,
  write: (work) => JSON.stringify(savedFrom(work)),
  read(record) {
    const saved = fieldsOf(record);
    if (typeof saved.version !== 'number') throw new Error('Its record is damaged.');
    return workFrom(saved as Saved);
  },
  marked: (work, mark) => withMark(work, mark, LONGEST_TITLE),
});

/** Throws, with the cause, if the work is missing or cannot be read. */
export function load(id: string): Work {
  const record = PUZZLES.recordOf(id);
  if (record !== null) return PUZZLES.format.read(record);
  throw new Error(
    PUZZLES.isInBin(id)
      ? 'It has been deleted. You can bring it back from the bin, under Open.'
      : 'It is not saved in this browser. To pass a puzzle on, use the link under Share.',
  );
}

export function workIfWhole(record: string | null): Work | undefined {
  try {
    return PUZZLES.format.read(record ?? '');
  } catch {
    return undefined;
  }
}

export const loadIfWhole = (id: string): Work | undefined => workIfWhole(PUZZLES.recordOf(id));

export type Listed = Partial<Saved> & { readonly id: string };

/** The most recently changed first. */
export function listSaved(): Listed[] {
  return PUZZLES.ids()
    .map((id) => ({ ...fieldsOf(PUZZLES.recordOf(id)), id }))
    .sort(
      (a, b) => (Number(b.savedAt) || 0) - (Number(a.savedAt) || 0) || a.id.localeCompare(b.id),
    );
}

type Found = readonly [id: string, work: Work];

/**
 * What is saved on a puzzle: the latest work done on it, edits included, and a copy with none. Work
 * that began from another position does not count.
 */
export function findSaved({ title, puzzle, position }: Linked): {
  begun?: Found;
  untouched?: Found;
} {
  const text = writeText(puzzle);
  const fresh = newWork(title, puzzle, position);
  const works = listSaved()
    .filter((saved) => saved.puzzle === text || saved.source === text)
    .filter(({ shared }) => shared === fresh.shared)
    .flatMap(({ id }): Found[] => {
      const work = loadIfWhole(id);
      return work ? [[id, work]] : [];
    });
  return {
    begun: works.find(([, { sheet }]) => !isSameSheet(sheet, fresh.sheet)),
    untouched: works.find(
      ([, work]) => work.title === fresh.title && isSameSheet(work.sheet, fresh.sheet),
    ),
  };
}
