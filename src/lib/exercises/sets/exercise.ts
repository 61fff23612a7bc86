import type { Exercise } from '../exercise.ts';

export const SETS: Exercise = {
  id: 'sets',
  title: 'List the sets of a clue',
  functionName: 'sets',
  parts: [
    {
      id: 'sets',
      name: 'Sets',
      task: 'Return every set of `length` different digits, from 1 to 9, that adds up to `clue`. List each set once, in any order.',
      start: `// sets(7, 2) is [[1, 6], [2, 5], [3, 4]]
function sets(clue, length) {
  const found = [];
  // So far, this knows only one cell and two.
  for (let a = 1; a <= 9; a++) {
    if (length === 1 && a === clue) found.push([a]);
    for (let b = a + 1; b <= 9; b++)
      if (length === 2 && a + b === clue) found.push([a, b]);
  }
  return found;
}`,
      hints: [
        'Nine loops would do, but a function can call itself. Choose the smallest digit `d`. The rest is a set of `length - 1` larger digits that adds up to `clue - d`.',
        'Add a third parameter, `from = 1`, for the smallest digit allowed. Passing on `d + 1` keeps the digits rising, so no digit and no set comes twice.',
        'Stop when `length` is 0. If `clue` is 0 too there is one set, the empty one, so return `[[]]`. If not there is none, so return `[]`.',
      ],
      answer: `function sets(clue, length, from = 1) {
  if (length === 0) return clue === 0 ? [[]] : [];
  const found = [];
  for (let d = from; d <= 9; d++)
    for (const rest of sets(clue - d, length - 1, d + 1))
      found.push([d, ...rest]);
  return found;
}`,
    },
  ],
};
