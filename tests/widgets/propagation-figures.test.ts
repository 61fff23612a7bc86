// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { slotsOf } from '../../src/widgets/chapters/propagation/queue-layout.ts';
import { visitFigure } from '../support/chapter-figure.ts';
import { choose, click, press, stepToEnd, wordsOf } from '../support/controls.ts';
import { withLivePage } from '../support/live-figure.ts';

withLivePage();

const all = (figure, selector) => [...figure.querySelectorAll(selector)];
const texts = (figure, selector) => all(figure, selector).map(wordsOf);

test('striking a candidate shrinks the count, and can lose the solution', async () => {
  const figure = await visitFigure('propagation/candidates');
  await press(figure, '9');
  expect(texts(figure, '.grid-count')).toEqual(['472,392 grids']);
  await press(figure, '2');
  expect(wordsOf(figure)).toMatch('The solution is gone');
});

test('a placed digit drops sets from its run, and their digits from the union', async () => {
  const figure = await visitFigure('propagation/revise');
  const kept = () => texts(figure, '.board-tile.solid').join('');
  expect(kept()).toBe('12345678');
  await press(figure, '4');
  expect(texts(figure, '.union-set.dropped')).toEqual(['1238', '1256']);
  expect(wordsOf(figure).match(/ruled out/g)).toHaveLength(2);
  expect(kept()).toBe('123567');
});

test('runs revised in any order reach the same end', async () => {
  const figure = await visitFigure('propagation/any-order');
  const busy = () => all(figure, '[aria-label*="would strike"]');
  const boards = [];
  for (const place of [0, -1]) {
    while (busy().length > 0) await click(busy().at(place));
    expect(wordsOf(figure)).toMatch('no run can strike anything more');
    boards.push(texts(figure, '.digits'));
    await press(figure, 'New route');
  }
  expect(boards[0]).toEqual(boards[1]);
  expect(texts(figure, '.route-left')).toEqual(['16 left', '16 left', '63 left']);
  const [first, second] = texts(figure, '.route-bars > g');
  expect(first).not.toBe(second);
});

test('the queue marks the runs that a revision woke', async () => {
  const figure = await visitFigure('propagation/queue');
  await press(figure, 'Next', 4);
  expect(figure.querySelector('.queue').getAttribute('aria-label')).toBe(
    'The queue, front first: 11 down, 11 across (woken), 4 across (woken), 7 down (woken).',
  );
});

test('a long queue shows its front and its back', () => {
  const slots = slotsOf([...Array(20).keys()]);
  expect([...slots.keys()]).toEqual([0, 1, 2, 3, 17, 18, 19]);
  expect([...slots.values()]).toEqual([0, 1, 2, 3, 5, 6, 7]);
});

test('one board shows what each stronger rule strikes, and the digit that a rule cannot', async () => {
  const figure = await visitFigure('propagation/strengths');
  const chips = (kind) => all(figure, `.rule-marks ${kind}`).length;
  const ringed = () => all(figure, '.blind-spot').length;
  expect(texts(figure, '.rule-ending')).toEqual(['16 left', 'solved', 'solved']);
  expect([chips('.by-combinations'), chips('.by-exact'), ringed()]).toEqual([9, 0, 1]);

  await choose(figure, /^D$/);
  expect(texts(figure, '.rule-ending')).toEqual(['34 left', '32 left', 'solved']);
  expect(wordsOf(figure)).toMatch(/The 3 in .* survives/);
  await choose(figure, 'combinations rule');
  expect(wordsOf(figure)).toMatch(/The 2 in .* survives/);
  expect([chips('.by-combinations.done'), chips('.by-exact:not(.done)')]).toEqual([2, 25]);
  await choose(figure, 'exact rule');
  expect([chips('.by-exact.settled'), ringed()]).toEqual([7, 0]);
});

test('the sandbox drains as it is solved, and keeps its settings under More', async () => {
  const figure = await visitFigure('propagation/sandbox');
  const wet = () =>
    all(figure, '.levels path').filter(({ style }) => !/0\.00\)$/.test(style.transform));
  expect([wet().length, texts(figure, '.level-total')]).toEqual([72, ['263 left']]);
  await stepToEnd(figure);
  expect([wet().length, texts(figure, '.level-total')]).toEqual([0, ['98 left']]);
  expect(texts(figure, '.more-settings')[0]).toMatch(/Strength.*Step by.*Paste a puzzle/);
});
