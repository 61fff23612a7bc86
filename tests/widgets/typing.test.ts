import { expect, test } from 'vitest';
import { REPLACING } from '../../src/widgets/kit/state/history.ts';
import { kindOfTyping } from '../../src/widgets/kit/state/typing.ts';

const NOTES =
  'Give pairs a minute. Ask for the support of each value that stays, then take a vote.';

test.each([
  [NOTES, '', REPLACING],
  [NOTES, 'G', REPLACING],
  [NOTES, NOTES.toUpperCase(), REPLACING],
  [NOTES, NOTES.replace('a minute', 'two'), 'typing'],
  [NOTES, NOTES + NOTES, 'typing'],
  ['A short title', '', 'typing'],
])('only the loss of most of a long text is a replacement (%#)', (before, after, kind) => {
  expect(kindOfTyping(before, after)).toBe(kind);
});
