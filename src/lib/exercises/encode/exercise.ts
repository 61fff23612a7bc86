import type { Exercise } from '../exercise.ts';

const ARRANGEMENTS = `// Every way to fill a run: [[1, 3], [3, 1]] for 4 in two.
function arrangements(clue, length) {
  if (length === 0) return clue === 0 ? [[]] : [];
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((d) =>
    arrangements(clue - d, length - 1)
      .filter((rest) => !rest.includes(d))
      .map((rest) => [d, ...rest]),
  );
}`;

export const ENCODE: Exercise = {
  id: 'encode',
  title: 'Encode a puzzle as exact cover',
  functionName: 'queens',
  parts: [
    {
      id: 'queens',
      name: 'Queens',
      task: 'Put `n` queens on an `n` by `n` board, with no two on a row, column or diagonal. Each option lists the `items` that it uses, and says where its `queen` stands.',
      start: `function queens(n) {
  const primary = []; // each is used exactly once
  const secondary = []; // each is used at most once
  const options = [];
  for (let i = 0; i < n; i++)
    primary.push('row' + i, 'col' + i);
  for (let r = 0; r < n; r++)
    for (let c = 0; c < n; c++)
      options.push({
        queen: [r, c],
        items: ['row' + r, 'col' + c],
      });
  return { primary, secondary, options };
}`,
      hints: [
        'As it stands, this places rooks. Each diagonal needs an item too.',
        'Along a rising diagonal, `r + c` stays the same. Along a falling one, `r - c` does. Give the two kinds different names.',
        'There are `2 * n - 1` diagonals each way and only `n` queens, so some stay empty. That makes them secondary.',
      ],
      answer: `function queens(n) {
  const primary = [];
  const secondary = [];
  const options = [];
  for (let i = 0; i < n; i++)
    primary.push('row' + i, 'col' + i);
  for (let i = 0; i < 2 * n - 1; i++)
    secondary.push('rise' + i, 'fall' + (i - n + 1));
  for (let r = 0; r < n; r++)
    for (let c = 0; c < n; c++) {
      const diagonals = ['rise' + (r + c), 'fall' + (r - c)];
      const items = ['row' + r, 'col' + c, ...diagonals];
      options.push({ queen: [r, c], items });
    }
  return { primary, secondary, options };
}`,
    },
    {
      id: 'kakuro',
      name: 'Kakuro',
      functionName: 'kakuro',
      task: 'Give each solution of a Kakuro exactly one cover. An option says which digits it `writes`, as `[cell, digit]` pairs. To colour a secondary item, use `[name, colour]` in place of its name.',
      start: `// runs: as [{ clue: 4, cells: [0, 1] }, ...]
function kakuro(runs, cellCount) {
  const primary = runs.map((_, r) => 'run' + r);
  const secondary = [];
  const options = runs.flatMap(({ clue, cells }, r) =>
    arrangements(clue, cells.length).map((digits) => ({
      writes: cells.map((cell, i) => [cell, digits[i]]),
      items: ['run' + r],
    })),
  );
  return { primary, secondary, options };
}

${ARRANGEMENTS}`,
      hints: [
        'Each run now picks an arrangement by itself. Nothing makes two runs agree where they cross.',
        'Make an item for each cell. Two options use it, one across and one down, so it must be secondary and have a colour.',
        "Colour each cell with its digit: add `['cell' + cell, digits[i]]` to the items, for each cell of the run.",
      ],
      answer: `function kakuro(runs, cellCount) {
  const primary = runs.map((_, r) => 'run' + r);
  const secondary = [];
  for (let i = 0; i < cellCount; i++) secondary.push('cell' + i);
  const options = runs.flatMap(({ clue, cells }, r) =>
    arrangements(clue, cells.length).map((digits) => ({
      writes: cells.map((cell, i) => [cell, digits[i]]),
      items: [
        'run' + r,
        ...cells.map((cell, i) => ['cell' + cell, digits[i]]),
      ],
    })),
  );
  return { primary, secondary, options };
}

${ARRANGEMENTS}`,
    },
  ],
};
