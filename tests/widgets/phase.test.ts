import { expect, test } from 'vitest';
import { next, openPhase, storedPhase } from '../../src/widgets/kit/model/phase.ts';

const PAGE = { isStaged: false, isStill: false, lastStep: 5 };
const phaseOf = (text) => {
  const [kind, step] = text.split(' ');
  return step ? { kind, step: Number(step) } : { kind };
};

test.each([
  ['story', 'edit', 'playing 0'],
  ['stepping 3', 'edit', 'playing 0'],
  ['story', 'edit', 'held', { isStaged: true }],
  ['story', 'edit', 'result', { isStill: true }],
  ['story', 'edit', 'held', { isStaged: true, isStill: true }],
  ['held', 'forward', 'playing 0'],
  ['held', 'forward', 'result', { isStill: true }],
  ['held', 'ended', 'held'],
  ['playing 0', { beat: 2 }, 'playing 2'],
  ['playing 4', { beat: 2 }, 'playing 4'],
  ['playing 2', 'ended', 'result'],
  ['playing 2', 'forward', 'stepping 3'],
  ['playing 2', 'back', 'stepping 1'],
  ['playing 2', 'pause', 'stepping 2'],
  ['stepping 2', { beat: 4 }, 'stepping 2'],
  ['stepping 2', { step: 4 }, 'stepping 4'],
  ['stepping 0', 'back', 'held'],
  ['stepping 5', 'forward', 'result'],
  ['stepping 99', 'back', 'stepping 4'],
  ['result', 'back', 'held'],
  ['result', 'pause', 'stepping 0'],
  ['result', 'replay', 'playing 0'],
  ['result', 'replay', 'stepping 0', { isStill: true }],
  ['result', 'forward', 'story'],
  ['held', 'back', 'story'],
  ['story', 'forward', 'story'],
  ['story', 'back', 'story'],
])('%s, then %j, is %s', (from, event, to, setting = {}) => {
  expect(next(phaseOf(from), event, { ...PAGE, ...setting })).toEqual(phaseOf(to));
});

test.each([null, 'held', 'rest', 0, 3])(
  'the stored phase %j is stored again as it was',
  (stored) => {
    for (const isStill of [true, false])
      expect(storedPhase(openPhase(stored, isStill))).toBe(stored);
  },
);
