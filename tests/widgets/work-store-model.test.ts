import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { binContents, bringBackInPlace } from '../../src/widgets/kit/documents/bin.ts';
import { Collection } from '../../src/widgets/kit/documents/collection.ts';
import { pushed, REPLACING, undone } from '../../src/widgets/kit/state/history.ts';
import { backupText, restore } from '../../src/widgets/lab/open/backup.ts';
import { LESSONS } from '../../src/widgets/lesson/storage.ts';
import { CODE, fakeBrowser, LESSON, settle } from '../support/tabs.ts';

const wordsIn = (...texts) => new Set(texts.join(' ').match(/\bw\d+\b/g));
const missingFrom = (have, wanted) => [...wanted].filter((word) => !have.has(word));
const recordsIn = (store) => store.keys('cross-sums:').map((key) => store.read(key));

/** Every word is written once. `owed` holds those that the reader has not since typed over or deleted for good. */
function newWorld() {
  const browser = fakeBrowser();
  return {
    browser,
    tabs: [browser.openTab(), browser.openTab()],
    owed: new Set(),
    words: 0,
    files: [],
  };
}

function forgive(world, words) {
  for (const word of words) world.owed.delete(word);
}

const MOVES = {
  write({ world, tab, key }) {
    const word = `w${world.words++}`;
    world.owed.add(word);
    tab.change(key, (history) => pushed(history, `${history.now} ${word}`.trim()));
  },
  typeOver({ world, tab, key }) {
    const [first, ...rest] = tab.shown(key).split(' ');
    forgive(world, [first]);
    tab.change(key, (history) => pushed(history, rest.join(' ')));
  },
  undo({ world, tab, key }) {
    const before = wordsIn(tab.shown(key));
    tab.change(key, undone);
    forgive(world, missingFrom(wordsIn(tab.shown(key)), before));
  },
  startAgain: ({ tab, key }) => tab.change(key, (history) => pushed(history, '', REPLACING)),
  delete: ({ tab }) => new Collection(tab.store, LESSONS.format).discard('a'),
  saveAgain: ({ tab, key }) => tab.status(key) === 'deleted' && tab.documents[key].saved.save(),
  bringBack({ tab: { store }, number }) {
    const items = binContents(store, '');
    const item = items[number % items.length];
    if (item?.origin === CODE) bringBackInPlace(store, item);
    else if (item) new Collection(store, LESSONS.format).bringBack(item);
  },
  emptyBin({ world, tab: { store } }) {
    forgive(world, wordsIn(...store.binned().map(({ key }) => store.read(key))));
    store.destroy(store.binned());
  },
  download: ({ world, tab }) => world.files.push(backupText(tab.store)),
  readBack({ world: { files }, tab, number }) {
    if (files.length === 0) return;
    const file = files[number % files.length];
    if (!restore(tab.store, file).isProblem)
      expect(missingFrom(wordsIn(...recordsIn(tab.store)), wordsIn(file))).toEqual([]);
  },
  reload: ({ world, tab, which }) => (world.tabs[which] = tab.reload()),
  async hear({ world, tab }) {
    await tab.hear();
    for (const key of [CODE, LESSON])
      if (tab.status(key) === 'saved' && tab.shown(key) !== '')
        expect(world.browser.local.getItem(key)).toBe(world.browser.recordOf(key, tab.shown(key)));
  },
  fill: ({ world, number }) => world.browser.fill(number),
  free: ({ world }) => world.browser.free(),
};

const move = fc.record({
  name: fc.constantFrom(...Object.keys(MOVES), 'write', 'write', 'write', 'hear', 'hear'),
  which: fc.nat(1),
  key: fc.constantFrom(CODE, LESSON),
  number: fc.nat(150),
});

function checkWorld({ browser, tabs, owed }) {
  // What is only on show does not count, since a reload may come next.
  const kept = wordsIn(...tabs.flatMap(({ store }) => recordsIn(store)));
  expect(missingFrom(kept, owed)).toEqual([]);
  const stored = wordsIn(...Object.values(browser.local));
  for (const tab of tabs)
    for (const key of [CODE, LESSON]) {
      const claimed = tab.status(key) === 'saved' ? wordsIn(tab.shown(key)) : [];
      expect(missingFrom(stored, claimed).filter((word) => owed.has(word))).toEqual([]);
    }
}

test('in two tabs, whatever was written and not typed over is kept, and “saved” is never false', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(move, { maxLength: 60, size: 'max' }), async (moves) => {
      const world = newWorld();
      for (const { name, ...rest } of moves) {
        await MOVES[name]({ world, tab: world.tabs[rest.which], ...rest });
        await settle();
        checkWorld(world);
      }
      world.browser.free();
      for (const tab of world.tabs) await tab.hear();
      expect(missingFrom(wordsIn(...Object.values(world.browser.local)), world.owed)).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});
