import { afterEach, expect, test, vi } from 'vitest';
import { blankPosition } from '../../src/lib/play/position.ts';
import { keepHistories, keptHistories, MOST_CHARACTERS } from '../../src/widgets/lab/kept-undo.ts';
import { teaching } from '../support/puzzles.ts';

const sheet = { puzzle: teaching, position: blankPosition(teaching) };
const moments = (length) =>
  Array.from({ length }, (_, selected) => ({
    title: 'Mine',
    puzzle: teaching,
    played: sheet,
    selected,
  }));

function tabHolding(text = null) {
  const tab = { text, getItem: () => tab.text, setItem: (_, next) => (tab.text = next) };
  vi.stubGlobal('sessionStorage', tab);
  return tab;
}
afterEach(() => vi.unstubAllGlobals());

test('a history comes back with its steps in both directions', () => {
  tabHolding();
  const [first, second, now, next] = moments(4);
  const histories = new Map([['a', { past: [first, second], now, future: [next] }]]);
  keepHistories(histories);
  const kept = keptHistories();
  expect(kept).toEqual(histories);
  expect(kept.get('a').past[0].played).toBe(kept.get('a').now.played);
});

test('a history too long to keep loses its oldest steps', () => {
  const tab = tabHolding();
  keepHistories(new Map([['a', { past: moments(9000), now: moments(1)[0], future: [] }]]));
  expect(tab.text.length).toBeLessThan(1.01 * MOST_CHARACTERS);
  expect(keptHistories().get('a').past.at(-1).selected).toBe(8999);
});

test.each(['{', 'null', '{"version":3}', '{"version":2,"works":[["a",{}]]}'])(
  'the record %s is passed over',
  (text) => {
    tabHolding(text);
    expect(keptHistories().size).toBe(0);
  },
);
