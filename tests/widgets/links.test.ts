import { expect, test } from 'vitest';
import { dance, isWhole } from '../../src/widgets/chapters/exact-cover/list-presses.ts';
import { describePress } from '../../src/widgets/chapters/exact-cover/list-words.ts';

test('a node that comes back out of turn and breaks nothing is not called lucky', () => {
  expect(describePress([1, 3, 1])).toContain('no harm was done');
  expect(describePress([1, 3, 1, 3])).toContain('Nothing had to be looked up');
  expect(describePress([2, 3, 2, 3])).toContain('only by luck');
});

test('every sentence is true, for all sequences of up to seven presses', () => {
  const falsehoods = [];
  function check(presses, before) {
    const [now, node] = [dance(presses), presses.at(-1)];
    const { previous, next } = now.ring;
    const claims = {
      'whole again': !isWhole(before) && isWhole(now),
      'still broken': !isWhole(before) && !isWhole(now),
      'is broken': isWhole(before) && !isWhole(now),
      'came back': before.out.includes(node),
      'back out of turn': before.out.at(-1) !== node,
      'in its turn': before.out.at(-1) === node,
      'link past it':
        next[previous[node]] === next[node] && previous[next[node]] === previous[node],
      'back at itself': next[previous[node]] === node && previous[next[node]] === node,
      'no harm': isWhole(before) && isWhole(now),
    };
    const sentence = describePress(presses);
    for (const [words, holds] of Object.entries(claims))
      if (sentence.includes(words) && !holds) falsehoods.push(`${presses}: ${words}`);
    if (presses.length < 7) for (const more of [1, 2, 3, 4]) check([...presses, more], now);
  }
  for (const node of [1, 2, 3, 4]) check([node], dance([]));
  expect(falsehoods).toEqual([]);
});
