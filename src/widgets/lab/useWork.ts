import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Puzzle } from '../../lib/puzzle/model.ts';
import { newId } from '../kit/documents/collection.ts';
import { splitFragment } from '../kit/page/fragment.ts';
import { LINK_NAME, type Titled } from '../kit/saved/opening.ts';
import type { Linked } from '../kit/saved/read-link.ts';
import { findSaved, listSaved, load, loadIfWhole, PUZZLES } from '../kit/saved/storage.ts';
import { isSameSheet, newWork, type Work } from '../kit/saved/work.ts';
import { undoOfPart, type Part, type Undo } from '../kit/state/undo.ts';
import { NOT_LOADED, useRetries } from '../kit/lazy.tsx';
import { useStore } from '../kit/useStore.ts';
import { sheetOf, workOf, type Moment } from './moment.ts';
import { OpenWork, WORK_NAME, type Opened } from './open-work.ts';

export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  /** The puzzle that was asked for, when work on it was resumed instead. */
  readonly original?: Titled;
}

export interface Workspace
  extends
    Pick<OpenWork, 'act' | 'update' | 'rehearse'>,
    Pick<Opened, 'id' | 'saved'>,
    Pick<Moment, 'cursor' | 'selected'> {
  readonly work: Work;
  readonly undoOf: (part: Part<Moment>) => Undo;
  /** The puzzles that Undo leads back through, latest first. */
  readonly earlier: readonly Puzzle[];
  /** Goes up each time a puzzle is opened, but not when the starting board is first saved. */
  readonly opening: number;
  /** What became of the last link or file. */
  readonly notice: Notice | null;
  readonly tell: (notice: Notice | null) => void;
  readonly report: (problem: string) => void;
  /** Resumes any work that is saved on this puzzle, unless `afresh`. Neither way overwrites any. */
  readonly open: (titled: Titled, afresh?: boolean) => void;
  readonly resume: (id: string) => void;
  /** For when the open work has been deleted: moves to the latest other, or to the starting board. */
  readonly leave: () => void;
}

function resumedNotice({ sheet }: Work, original: Titled): Notice {
  const isEdited = !isSameSheet(sheet, { ...sheet, puzzle: original.puzzle });
  return {
    text: isEdited
      ? 'Opened where you left off, with your edits to the puzzle.'
      : 'Opened where you left off.',
    original,
  };
}

function added({ title, puzzle, position }: Linked): [id: string, work: Work] {
  const [id, work] = [newId(), newWork(title, puzzle, position)];
  PUZZLES.put(id, work);
  return [id, work];
}

/** The puzzle in the workspace. The address names it, so that each tab comes back to its own after a reload. */
export function useWork(first: Titled): Workspace {
  const [opening, setOpening] = useState(0);
  const [notice, tell] = useState<Notice | null>(null);
  const report = useCallback((text: string) => tell({ text, isProblem: true }), []);
  const [openWork] = useState(() => new OpenWork(newWork(first.title, first.puzzle)));
  const { id, saved, history: store } = useStore(openWork);
  const steps = useStore(store);
  useLayoutEffect(() => openWork.start(), [openWork]);
  const { puzzle, played, cursor, selected } = steps.now;
  const sheet = useMemo(() => sheetOf({ puzzle, played }), [puzzle, played]);

  const open = useCallback(
    (titled: Linked, afresh = false) => {
      const { begun, untouched } = findSaved(titled);
      const resumed = afresh ? undefined : begun;
      const [id, work] = resumed ?? untouched ?? added(titled);
      openWork.take(id, work);
      const notice = resumed && resumedNotice(work, titled);
      const text = [notice?.text, titled.note].join(' ').trim();
      tell(text ? { ...notice, text } : null);
      setOpening((old) => old + 1);
    },
    [openWork],
  );

  const resume = useCallback(
    (id: string) => {
      try {
        openWork.take(id, load(id));
        tell(null);
        setOpening((old) => old + 1);
      } catch (error) {
        report(`That puzzle could not be opened. ${(error as Error).message}`);
      }
    },
    [openWork, report],
  );

  function leave(): void {
    const next = listSaved().find(({ id }) => loadIfWhole(id));
    if (next) return resume(next.id);
    openWork.clear();
    tell(null);
    setOpening((old) => old + 1);
  }

  const earlier = useMemo(
    () => [...new Set(steps.past.map((moment) => moment.puzzle).reverse())],
    [steps.past],
  );

  const retries = useRetries(
    notice?.text === NOT_LOADED && splitFragment(location.hash)?.name === LINK_NAME,
  );
  useEffect(() => {
    function followAddress(): void {
      const { name, value = '' } = splitFragment(location.hash) ?? {};
      if (name === WORK_NAME) resume(value);
      if (name === LINK_NAME)
        import('../kit/saved/read-link.ts')
          .then(
            ({ readLink }) => readLink(value),
            () => Promise.reject(new Error(NOT_LOADED)),
          )
          .then(open, (error: Error) => report(error.message));
    }
    // The latest work is in the workspace first, so that a damaged link leaves the reader where they were.
    const latest = listSaved().at(0);
    const address = location.href;
    const { name } = splitFragment(location.hash) ?? {};
    if (latest && name !== WORK_NAME) resume(latest.id);
    if (name === LINK_NAME) history.replaceState(history.state, '', address);
    followAddress();
    addEventListener('hashchange', followAddress);
    return () => removeEventListener('hashchange', followAddress);
  }, [open, resume, report, retries]);

  return {
    ...{ id, saved, cursor, selected },
    act: openWork.act,
    update: openWork.update,
    rehearse: openWork.rehearse,
    work: workOf(steps.now, sheet),
    undoOf: (part) => undoOfPart(steps, openWork.setHistory, part),
    opening,
    notice,
    tell,
    report,
    open,
    resume,
    leave,
    earlier,
  };
}
