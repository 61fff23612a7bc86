import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { amended, historyOf, pushed, type History } from '../kit/state/history.ts';
import { canUseStorage, read, type Saving } from '../kit/state/storage.ts';
import { keepHistories, keptHistories } from './kept-undo.ts';
import { keyOf, save, unsaved, workIn } from '../kit/saved/storage.ts';
import type { EditCursor } from './edit/tool.ts';
import { isSameSheet, newId, withSheet, type MarkedPuzzle, type Work } from '../kit/saved/work.ts';

export const WORK_NAME = 'work';

/** What Undo goes back to: the sheet, and the reader's place in Edit and in Play. */
export interface Moment {
  readonly sheet: MarkedPuzzle;
  readonly cursor?: EditCursor;
  readonly selected: number;
}

interface Opened {
  readonly work: Work;
  readonly history: History<Moment>;
  readonly saving: Saving;
}

export interface Changing {
  /** One step for Undo. Steps in a row with the same `joinKey` are undone together. */
  readonly act: (changes: Partial<Moment>, joinKey?: string) => void;
  /** No step for Undo. */
  readonly update: (changes: Partial<Moment>) => void;
  readonly setHistory: (history: History<Moment>) => void;
  readonly rename: (title: string) => void;
  /** Puts a work on the desk, with any history that it has in this tab. */
  readonly take: (work: Work) => void;
  /** Leaves the starting board on the desk, unsaved. */
  readonly clear: () => void;
  /** For when room may have been made. */
  readonly saveAgain: () => void;
}

/** Work that differs from what this tab last had of it becomes a step in its history. */
function caughtUp(work: Work, known?: History<Moment>): Opened {
  const { sheet } = work;
  const start = { sheet, selected: 0 };
  if (!known) return { work, history: historyOf(start), saving: 'saved' };
  const { now } = known;
  if (isSameSheet(sheet, now.sheet))
    return { work: { ...work, sheet: now.sheet }, history: known, saving: 'saved' };
  const isSamePuzzle = isSameSheet(sheet, { ...sheet, puzzle: now.sheet.puzzle });
  const next = isSamePuzzle ? { ...now, sheet: { ...sheet, puzzle: now.sheet.puzzle } } : start;
  return {
    work: { ...work, sheet: next.sheet },
    history: pushed(known, next),
    saving: 'saved',
  };
}

/**
 * The work on the desk and its one undo history. It is written to storage only when it changes.
 * `first` has no id until then. `report` must be the same function on every render.
 */
export function useOpenWork(first: Work, report: (problem: string) => void): [Opened, Changing] {
  const [start] = useState(() => caughtUp(first));
  const [opened, setOpened] = useState(start);
  // Two changes in one event must each see the one before.
  const latest = useRef(opened);

  const [changing, listen] = useMemo(() => {
    // The work last on the desk comes first.
    let known = keptHistories();
    function show(next: Opened): void {
      known = new Map([[next.work.id, next.history], ...known]).set(next.work.id, next.history);
      setOpened((latest.current = next));
      const fragment = `#${WORK_NAME}=${next.work.id}`;
      if (next.work.id && next.saving === 'saved' && location.hash !== fragment)
        history.replaceState(history.state, '', fragment);
    }
    function keep(changed: Work, history = latest.current.history): void {
      const work = { ...changed, id: changed.id || newId() };
      show({ work, history, saving: save(work) });
    }
    function setHistory(history: History<Moment>): void {
      const { work } = latest.current;
      if (history.now.sheet === work.sheet) show({ ...latest.current, history });
      else keep(withSheet(work, history.now.sheet), history);
    }
    const after = (changes: Partial<Moment>): Moment => ({
      ...latest.current.history.now,
      ...changes,
    });
    function followOtherTab(): void {
      const { work } = latest.current;
      const record = read(keyOf(work.id));
      if (record === null) return;
      try {
        show(caughtUp(workIn(work.id, record), latest.current.history));
        unsaved.delete(work.id);
      } catch (error) {
        // The record may be a later release's, so it is left as it is.
        keep({ ...work, id: newId() });
        report(
          `Another tab’s change to this puzzle could not be read. ${(error as Error).message} You are now working on a copy.`,
        );
      }
    }
    const actions: Changing = {
      setHistory,
      act: (changes, joinKey) =>
        setHistory(pushed(latest.current.history, after(changes), joinKey)),
      update: (changes) => setHistory(amended(latest.current.history, after(changes))),
      rename: (title) => keep({ ...latest.current.work, title }),
      take(work) {
        const next = caughtUp(work, known.get(work.id));
        if (!unsaved.has(work.id) && read(keyOf(work.id)) !== null) show(next);
        else keep(next.work, next.history);
      },
      clear() {
        show(start);
        history.replaceState(history.state, '', location.pathname + location.search);
      },
      saveAgain() {
        const { work, saving } = latest.current;
        if (work.id && saving !== 'saved') keep(work);
      },
    };
    function hearBrowser(): () => void {
      if (!canUseStorage()) show({ ...latest.current, saving: 'blocked' });
      const listening = new AbortController();
      addEventListener(
        'storage',
        ({ key }) => key === keyOf(latest.current.work.id) && followOtherTab(),
        listening,
      );
      // A page that Back brings out of the cache has heard nothing meanwhile.
      addEventListener(
        'pageshow',
        ({ persisted }) => persisted && latest.current.saving === 'saved' && followOtherTab(),
        listening,
      );
      // A phone may discard a hidden tab without a further word.
      addEventListener('pagehide', () => keepHistories(known), listening);
      addEventListener(
        'visibilitychange',
        () => document.hidden && keepHistories(known),
        listening,
      );
      return () => listening.abort();
    }
    return [actions, hearBrowser] as const;
  }, [report, start]);

  useEffect(() => listen(), [listen]);
  return [opened, changing];
}
