import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Store } from '../page/store.ts';
import { useHost } from '../state/host.ts';
import { FIGURE_PREFIX } from '../state/storage.ts';
import { savedWork } from './stores.ts';

/** Long enough that other figures do not follow each key. */
const TYPING_PAUSE = 400;

/** What each sandbox that is awake holds, by its key in the catalogue. */
const liveTexts = new Map<string, string | null>();

const latestChange = new Store<{ readonly key: string; readonly text: string } | null>(null);

/** Finds the text among the saved fields of a sandbox. */
type TextFinder = (changes: Readonly<Record<string, unknown>>) => unknown;

function savedText(key: string, find: TextFinder): string | null {
  try {
    const record = savedWork.read(FIGURE_PREFIX + key) ?? '{}';
    const text = find((JSON.parse(record) as { changes?: Record<string, unknown> }).changes ?? {});
    return typeof text === 'string' ? text : null;
  } catch {
    // The sandbox itself says what is wrong with its record.
    return null;
  }
}

/**
 * The text that a sandbox now holds, which may not be readable. A figure that shows it keeps a copy
 * in its own state, so that its links and lessons are whole.
 */
export function sandboxText(key: string, find: TextFinder = ({ text }) => text): string | null {
  return liveTexts.has(key) ? (liveTexts.get(key) ?? null) : savedText(key, find);
}

/** On a stage or a handout, a figure is set apart from the rest of its page. */
function useIsInPage(): boolean {
  const { isStaged, handout } = useHost();
  return !isStaged && !handout;
}

/** For a sandbox: offers its text to the page, and announces each readable one that the reader makes. */
export function useShareText(key: string, text: string | null, isReadable: boolean): void {
  const isInPage = useIsInPage();
  const { undo } = useHost();
  // Opening a link or a record begins a new history, while the reader's changes are steps in one.
  const hasSteps = useRef(false);
  hasSteps.current = undo.canUndo || undo.canRedo;
  const before = useRef(text);
  useLayoutEffect(() => {
    if (!isInPage) return;
    liveTexts.set(key, text);
    const isReadersChange = text !== before.current && hasSteps.current;
    before.current = text;
    const timer =
      isReadersChange && isReadable && text !== null
        ? setTimeout(() => latestChange.set({ key, text }), TYPING_PAUSE)
        : undefined;
    return () => {
      clearTimeout(timer);
      liveTexts.delete(key);
    };
  }, [key, text, isReadable, isInPage]);
}

/** Hears each text that a sandbox announces from now on. A figure that follows it does so with `act`. */
export function useSandboxChanges(key: string, listener: (text: string) => void): void {
  const isInPage = useIsInPage();
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    if (!isInPage) return;
    const earlier = latestChange.value;
    return latestChange.watch((change) => {
      if (change !== earlier && change?.key === key) latest.current(change.text);
    });
  }, [key, isInPage]);
}
