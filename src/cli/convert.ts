import type { Puzzle, Solution } from '../lib/puzzle/model.ts';
import { VERDICT_TITLES } from '../lib/narration/words/verdict-titles.ts';
import { GRID_FORMATS, readFormat, written } from './format.ts';
import { judge } from './judge.ts';
import { fail, note, print } from './output.ts';
import { puzzlesIn } from './puzzles.ts';

function onlySolution(puzzle: Puzzle): Solution {
  const { verdict, solutions, reason } = judge(puzzle);
  if (verdict === 'one') return solutions[0];
  // The reason for several solutions points at two grids, which are not shown here.
  const why = `${VERDICT_TITLES[verdict]}.${verdict === 'several' ? '' : ` ${reason}`}`;
  throw new Error(`A filled grid needs exactly one solution. ${why}`);
}

/** Read back, a filled grid has a clue on every run and nothing else. */
function isWholeWhenFilled({ cells, runs, cages }: Puzzle): boolean {
  return (
    cages.length === 0 &&
    cells.every(({ given }) => given === null) &&
    runs.every(({ clue, cells }) => clue !== null || cells.length === 1)
  );
}

/** Only a top border shows where one filled grid ends and the next begins. */
function withBorder(filled: string): string {
  const rows = filled.split('\n');
  return [rows[0].replace(/\d/g, '#'), ...rows].map((row) => `# ${row}`).join('\n');
}

export async function run(options: { format?: string }, inputs: readonly string[]): Promise<void> {
  const format = readFormat(options.format, [...GRID_FORMATS, 'minizinc', 'dlx']);
  let gap = '';
  for await (const { puzzle, name, isAlone } of puzzlesIn(inputs)) {
    try {
      if (gap && !GRID_FORMATS.includes(format))
        throw new Error('A model holds one puzzle, so this one is left out. Convert it by itself.');
      const text = written(puzzle, format, () => onlySolution(puzzle));
      await print(gap + (format === 'filled' && !isAlone ? withBorder(text) : text));
      gap = format === 'puzzlink' ? '' : '\n';
      if (format === 'filled' && !isWholeWhenFilled(puzzle))
        note(`${name}: A filled grid keeps the answer, but not givens, cages or missing clues.`);
    } catch (error) {
      fail(`${name}: ${(error as Error).message}`);
    }
  }
}
