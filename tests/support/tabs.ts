import { codeCodec } from '../../src/widgets/notebook/code/saved-code.ts';
import { SavedDocument } from '../../src/widgets/kit/documents/saved-document.ts';
import { WorkStore } from '../../src/widgets/kit/documents/work-store.ts';
import { historyOf } from '../../src/widgets/kit/state/history.ts';
import { StorageArea } from '../../src/widgets/kit/state/storage.ts';
import { Store } from '../../src/widgets/kit/page/store.ts';
import { lessonFromText, lessonOf, textOfLesson } from '../../src/widgets/lesson/format.ts';
import { fakeStorage } from './storage.ts';

export const CODE = 'cross-sums:code:sets/sets';
export const LESSON = 'cross-sums:lesson:a';

/** In both kinds of work the value is a text. A lesson has a slide for each word of it. */
const CODECS = {
  [CODE]: codeCodec(''),
  [LESSON]: {
    encode: (text) =>
      textOfLesson(
        lessonOf(
          'Mine',
          text.split(' ').map((title) => ({ title })),
        ),
      ),
    decode: (record) =>
      lessonFromText(record)
        .slides.map(({ title }) => title)
        .join(' '),
  },
};

/** Lets documents follow what has been written. */
export const settle = () => new Promise(setImmediate);

/** A browser with some code and a lesson open in each tab. A tab hears of another's writes only when told to. */
export function fakeBrowser() {
  const quota = { room: Infinity };
  const local = fakeStorage(quota);
  function openTab(session = fakeStorage()) {
    const store = new WorkStore(new StorageArea(() => local), new StorageArea(() => session));
    const open = (key) => {
      const record = store.read(key);
      const history = new Store(historyOf(record === null ? '' : CODECS[key].decode(record)));
      return { history, saved: new SavedDocument(store, key, CODECS[key], history, record) };
    };
    const documents = { [CODE]: open(CODE), [LESSON]: open(LESSON) };
    return {
      store,
      documents,
      shown: (key) => documents[key].history.value.now,
      status: (key) => documents[key].saved.condition.value.status,
      change: (key, change) => documents[key].history.set(change(documents[key].history.value)),
      hear: () => (store.catchUp(), settle()),
      reload: () => openTab(session),
    };
  }
  return {
    local,
    openTab,
    recordOf: (key, text) => CODECS[key].encode(text),
    fill: (spare = 0) => (quota.room = local.size() + spare),
    free: () => (quota.room = Infinity),
  };
}
