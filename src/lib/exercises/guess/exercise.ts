import type { Exercise } from '../exercise.ts';

export const GUESS: Exercise = {
  id: 'guess',
  title: 'Choose where to guess',
  functionName: 'choose',
  parts: [
    {
      id: 'fewest',
      name: 'Fewest',
      task: 'Return the index of an open cell with the fewest candidates. A cell is open if it has more than one.',
      start: `// cells: each cell's candidates, as [[3], [1, 7], ...]
// runs: as [{ clue: 10, cells: [0, 1] }, ...]
function choose(cells, runs) {
  // The lazy choice: the first open cell.
  return cells.findIndex((digits) => digits.length > 1);
}`,
      hints: [
        'A settled cell has fewest of all, but there is nothing to guess there. Leave those out first.',
        'The open cells are `[...cells.keys()].filter((i) => cells[i].length > 1)`.',
        'Sort them with `(a, b) => cells[a].length - cells[b].length`, and return the first.',
      ],
      answer: `function choose(cells, runs) {
  const open = [...cells.keys()].filter((i) => cells[i].length > 1);
  return open.sort((a, b) => cells[a].length - cells[b].length)[0];
}`,
    },
    {
      id: 'better',
      name: 'Beat ours',
      task: 'Now choose any open cell you like. Can you search the whole batch in fewer nodes than we do?',
      hints: [
        'Many cells tie for fewest, and we just take the first. Which of them would tell you most?',
        'A guess tells most in a run that is nearly full. The runs through cell `i` are `runs.filter((run) => run.cells.includes(i))`.',
        'For each run, add up the candidates of its open cells. Break a tie in favour of the cell whose run has least. The gain is small: fewest is hard to beat.',
      ],
      answer: `function choose(cells, runs) {
  const isOpen = (i) => cells[i].length > 1;
  const doubt = (run) =>
    sum(run.cells.filter(isOpen).map((i) => cells[i].length));
  const tightest = (i) =>
    Math.min(...runs.filter((r) => r.cells.includes(i)).map(doubt));
  const cost = (i) => 100 * cells[i].length + tightest(i);
  const open = [...cells.keys()].filter(isOpen);
  return open.sort((a, b) => cost(a) - cost(b))[0];
}`,
    },
  ],
};
