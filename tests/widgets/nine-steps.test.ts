import { expect, test } from 'vitest';
import { toNineSteps } from '../../src/widgets/chapters/by-hand/migrations.ts';

const editedTo = (...clues) => [{ clues, spot: 'group:1' }];

test.each([
  [{ step: 5 }, 5],
  [{ step: 6 }, 8],
  [{ step: 7 }, 9],
  [{ step: 'end' }, 'end'],
  [{ step: 6, edits: [] }, 8],
  [{ step: 6, edits: editedTo(3, 11, 4, 7, 11) }, 8],
  [{ step: 6, edits: editedTo(3, 12, 4, 7, 12) }, 6],
  [{ step: 6, own: '21\n47\n13' }, 6],
])('the walkthrough of seven steps at %j opens at step %s', (old, step) => {
  expect(toNineSteps(old)).toEqual({ ...old, step });
});
