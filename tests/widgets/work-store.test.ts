import { expect, test } from 'vitest';
import { binContents, earlierVersions } from '../../src/widgets/kit/documents/bin.ts';
import { BIN_LIMIT } from '../../src/widgets/kit/documents/bin-item.ts';
import { Collection } from '../../src/widgets/kit/documents/collection.ts';
import { pushed, REPLACING, undone } from '../../src/widgets/kit/state/history.ts';
import { LESSONS } from '../../src/widgets/lesson/storage.ts';
import { CODE, fakeBrowser, LESSON, settle } from '../support/tabs.ts';

const type = (tab, key, text, kind) => tab.change(key, (history) => pushed(history, text, kind));
const bin = ({ store }) => store.binned().map(({ key, cause }) => [cause, store.read(key)]);
const lessonsOf = ({ store }) => new Collection(store, LESSONS.format);

test('replaced work is in the bin after a reload and in another tab, and swaps back', async () => {
  const browser = fakeBrowser();
  const [first, second] = [browser.openTab(), browser.openTab()];
  type(first, CODE, 'mine');
  type(first, CODE, '', REPLACING);
  const reloaded = first.reload();
  type(reloaded, CODE, 'new');
  await second.hear();
  second.documents[CODE].saved.bringBack(second.store.binned()[0]);
  await reloaded.hear();
  expect([reloaded.shown(CODE), second.shown(CODE)]).toEqual(['mine', 'mine']);
  expect(bin(reloaded)).toEqual([['replaced', 'new']]);
});

test('a refused change outlasts a reload, and is saved once there is room', async () => {
  const browser = fakeBrowser();
  const first = browser.openTab();
  browser.fill();
  type(first, CODE, 'mine');
  const tab = first.reload();
  expect([tab.shown(CODE), tab.status(CODE)]).toEqual(['mine', 'full']);
  browser.free();
  await tab.hear();
  expect([browser.local.getItem(CODE), tab.status(CODE)]).toEqual(['mine', 'saved']);
});

test.each([
  [true, 'old slide', 'retitled'],
  [false, 'retitled typed', 'old slide'],
])(
  'of two versions the later stays, and the other is binned (heard: %s)',
  async (hears, kept, binned) => {
    const browser = fakeBrowser();
    const first = browser.openTab();
    type(first, LESSON, 'old');
    const second = browser.openTab();
    browser.fill();
    type(first, LESSON, 'retitled');
    browser.free();
    type(second, LESSON, 'old slide');
    if (hears) await first.hear();
    else type(first, LESSON, 'retitled typed');
    await second.hear();
    for (const tab of [first, second]) {
      expect(tab.shown(LESSON)).toBe(kept);
      expect(tab.documents[LESSON].saved.condition.value).toEqual({
        status: 'saved',
        hasRival: true,
      });
    }
    expect(bin(first)).toEqual([['conflict', browser.recordOf(LESSON, binned)]]);
  },
);

test('work deleted in another tab does not look saved, and can be saved again', async () => {
  const browser = fakeBrowser();
  const first = browser.openTab();
  type(first, LESSON, 'mine');
  lessonsOf(browser.openTab()).discard('a');
  await first.hear();
  expect([first.shown(LESSON), first.status(LESSON)]).toEqual(['mine', 'deleted']);
  first.documents[LESSON].saved.save();
  expect(first.status(LESSON)).toBe('saved');
  expect(binContents(first.store, LESSON)).toEqual([]);
});

test('a record that cannot be read is left alone, and goes to the bin when work replaces it', async () => {
  const browser = fakeBrowser();
  const tab = browser.openTab();
  browser.local.setItem(LESSON, '{"version":9');
  await tab.hear();
  expect([browser.local.getItem(LESSON), tab.status(LESSON)]).toEqual([
    '{"version":9',
    'unreadable',
  ]);
  type(tab, LESSON, 'mine');
  expect(bin(tab)).toEqual([['conflict', '{"version":9']]);
});

test('with storage full, a deletion waits for the bin, and deleting for good makes room', async () => {
  const browser = fakeBrowser();
  const tab = browser.openTab();
  type(tab, LESSON, 'large');
  browser.fill();
  lessonsOf(tab).discard('a');
  type(tab, CODE, 'mine');
  expect(Object.keys(browser.local)).toEqual([LESSON]);
  tab.store.destroy(tab.store.binned());
  expect({ ...browser.local }).toEqual({ [CODE]: 'mine' });
});

test('a lesson comes back beside the version that took its place', async () => {
  const tab = fakeBrowser().openTab();
  type(tab, LESSON, 'one two');
  type(tab, LESSON, 'one', REPLACING);
  const lessons = lessonsOf(tab);
  const copy = LESSONS.format.read(lessons.recordOf(lessons.bringBack(tab.store.binned()[0])));
  await settle();
  expect([copy.title, copy.slides.length, tab.shown(LESSON)]).toEqual([
    'Mine (from the bin)',
    2,
    'one',
  ]);
});

test('Undo keeps one item, and what it brings back is not offered again', () => {
  const tab = fakeBrowser().openTab();
  for (const text of ['a', 'b', 'c']) {
    type(tab, CODE, text);
    tab.change(CODE, undone);
  }
  expect(bin(tab)).toEqual([['undone', 'c']]);
  type(tab, CODE, 'd');
  type(tab, CODE, '', REPLACING);
  tab.change(CODE, undone);
  expect(earlierVersions(tab.store, CODE).map(({ cause }) => cause)).toEqual(['undone']);
});

test('the bin keeps the latest items, up to its limit', () => {
  const tab = fakeBrowser().openTab();
  for (let count = 0; count <= BIN_LIMIT; count++) tab.store.putInBin(CODE, `${count}`, 'replaced');
  const records = bin(tab).map(([, record]) => Number(record));
  expect([records.length, records[0], records.at(-1)]).toEqual([BIN_LIMIT, BIN_LIMIT, 1]);
});
