import type { Exercise } from '../exercise.ts';

export const REVISE: Exercise = {
  id: 'revise',
  title: 'Revise a run',
  functionName: 'revise',
  parts: [
    {
      id: 'placed',
      name: 'Placed',
      task: 'A cell with one candidate left is placed. Strike its digit from the other cells.',
      start: `// cells: each cell's candidates, as [[3], [1, 3, 7]]
// clue: what the run adds up to, as 10
function revise(cells, clue) {
  return cells.map((digits, i) => {
    const others = cells.filter((_, j) => j !== i);
    // Keep a digit d unless there is a reason not to.
    return digits.filter((d) => true);
  });
}`,
      hints: [
        '`others` holds the candidates of every other cell. One of them, `o`, is placed if `o.length === 1`, and then its digit is `o[0]`.',
        'List the placed digits: `const placed = others.filter((o) => o.length === 1).flat();`',
        'In place of `true`, keep `d` only if `!placed.includes(d)`.',
      ],
      answer: `function revise(cells, clue) {
  return cells.map((digits, i) => {
    const others = cells.filter((_, j) => j !== i);
    const placed = others.filter((o) => o.length === 1).flat();
    return digits.filter((d) => !placed.includes(d));
  });
}`,
    },
    {
      id: 'bounds',
      name: 'Bounds',
      task: 'Go on striking placed digits. Now add each digit to the smallest candidates of the other cells, and strike it if the total is over the clue. Add it to their largest, and strike it if the total is under.',
      hints: [
        'For 10 with `[[1, 2], [5, 8, 9]]`, the first cell adds at most 2. So the 5 can reach only 7, and must go.',
        '`Math.min(...o)` is the smallest candidate of a cell, and `sum` adds up a list. So the others add at least `sum(others.map((o) => Math.min(...o)))`. Call that `least`, and find `most` likewise.',
        'Keep `d` if `d + least <= clue` and `d + most >= clue`. To hit the clue exactly is fine.',
      ],
      answer: `function revise(cells, clue) {
  return cells.map((digits, i) => {
    const others = cells.filter((_, j) => j !== i);
    const placed = others.filter((o) => o.length === 1).flat();
    const least = sum(others.map((o) => Math.min(...o)));
    const most = sum(others.map((o) => Math.max(...o)));
    return digits
      .filter((d) => !placed.includes(d))
      .filter((d) => d + least <= clue && d + most >= clue);
  });
}`,
    },
    {
      id: 'sets',
      name: 'Sets',
      task: 'List the sets of different digits that make the clue and have all the placed digits. An open cell keeps only the digits of those sets that are not yet placed. This is the union rule.',
      hints: [
        'Bounds let 4 in two keep a 2, since 2 + 2 is 4. Its only set is 1 and 3.',
        'Write `sets(total, length, from)`. Try each first digit `d` from `from` to 9, and put it in front of each of `sets(total - d, length - 1, d + 1)`.',
        'Keep the sets for which `placed.every((p) => set.includes(p))`. Leave a placed cell as it is, or it will lose its own digit.',
      ],
      answer: `function sets(total, length, from = 1) {
  if (length === 0) return total === 0 ? [[]] : [];
  const found = [];
  for (let d = from; d <= Math.min(9, total); d++)
    for (const rest of sets(total - d, length - 1, d + 1))
      found.push([d, ...rest]);
  return found;
}

function revise(cells, clue) {
  const placed = cells.filter((c) => c.length === 1).flat();
  const usable = sets(clue, cells.length)
    .filter((set) => placed.every((p) => set.includes(p)))
    .flat()
    .filter((d) => !placed.includes(d));
  return cells.map((c) =>
    c.length === 1 ? c : c.filter((d) => usable.includes(d)),
  );
}`,
    },
    {
      id: 'exact',
      name: 'Exact',
      task: 'Keep a digit only if the whole run can be filled in with that digit in that cell.',
      hints: [
        'Fill the cells from the left, with a function that calls itself. Give it the digits used so far, and let it say whether the rest can be filled.',
        'Whenever a digit leads to a full run with the right total, note it for its cell. Do not stop at the first that works.',
        'That is enough for the check, but slow on a run of nine. Whether the rest can be filled depends on which digits are used, and not on their order. So remember the answer for each set.',
      ],
      answer: `function revise(cells, clue) {
  const kept = cells.map(() => new Set());
  const known = new Map();
  function canFinish(used, left) {
    const i = used.length;
    if (i === cells.length) return left === 0;
    const key = [...used].sort().join('');
    if (!known.has(key)) {
      const good = cells[i]
        .filter((d) => d <= left && !used.includes(d))
        .filter((d) => canFinish([...used, d], left - d));
      for (const d of good) kept[i].add(d);
      known.set(key, good.length > 0);
    }
    return known.get(key);
  }
  canFinish([], clue);
  return kept.map((digits) => [...digits]);
}`,
    },
  ],
};
