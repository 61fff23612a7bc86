import { useLayoutEffect, useState } from 'preact/hooks';
import { SavedDocument } from '../../kit/documents/saved-document.ts';
import { savedWork } from '../../kit/documents/stores.ts';
import { historyOf, pushed, REPLACING, type History } from '../../kit/state/history.ts';
import { kindOfTyping } from '../../kit/state/typing.ts';
import { Store } from '../../kit/page/store.ts';
import { useStore } from '../../kit/useStore.ts';
import { codeCodec } from './saved-code.ts';

interface SavedCode {
  readonly code: string;
  /** Absent until the page has woken. */
  readonly saved?: SavedDocument<string>;
  readonly type: (code: string) => void;
  /** The code that was there goes to the bin. */
  readonly replace: (code: string) => void;
}

function openCode(record: string | null, start: string): Store<History<string>> {
  return new Store(historyOf(record ?? start));
}

/** The reader's own code, saved as it is typed. The editor has an Undo of its own. */
export function useSavedCode(key: string, start: string): SavedCode {
  const [{ history, saved }, setOpened] = useState<{
    history: Store<History<string>>;
    saved?: SavedDocument<string>;
  }>(() => ({ history: openCode(null, start) }));
  useLayoutEffect(() => {
    const record = savedWork.read(key);
    const history = openCode(record, start);
    const saved = new SavedDocument(savedWork, key, codeCodec(start), history, record);
    setOpened({ history, saved });
    return () => saved.close();
  }, [key, start]);
  const { now } = useStore(history);
  return {
    // Between a change of stage and the opening of its code, the last stage's must not show.
    code: saved && saved.key !== key ? (savedWork.read(key) ?? start) : now,
    saved,
    type: (code) => history.set(pushed(history.value, code, kindOfTyping(history.value.now, code))),
    replace: (code) => history.set(pushed(history.value, code, REPLACING)),
  };
}
