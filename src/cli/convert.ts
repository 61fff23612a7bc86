import type { ConstraintProblem } from '../lib/csp/problem.ts';
import { formatConstraints } from '../lib/formats/constraints/write.ts';
import type { Puzzle, Solution } from '../lib/puzzle/model.ts';
import { VERDICT_TITLES } from '../lib/narration/words/verdict-titles.ts';
import { GRID_FORMATS, readFormat, written, type Format } from './format.ts';
import { judge } from './judge.ts';
import { fail, note, print } from './output.ts';
import { isKakuro, puzzlesIn } from './puzzles.ts';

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

function writtenProblem(problem: ConstraintProblem, format: Format): string {
  if (format === 'minizinc') return formatConstraints(problem, 'minizinc').trimEnd();
  if (format === 'text' || format === 'constraints') return formatConstraints(problem).trimEnd();
  throw new Error(
    `This is a constraint problem, and --format ${format} needs a Kakuro. It converts to minizinc or text.`,
  );
}

export async function run(options: { format?: string }, inputs: readonly string[]): Promise<void> {
  const format = readFormat(options.format, [
    ...GRID_FORMATS,
    'constraints',
    'minizinc',
    'dlx',
    'dimacs',
  ]);
  let gap = '';
  let isFull = false;
  for await (const { puzzle, name, isAlone } of puzzlesIn(inputs, { takesProblems: true })) {
    try {
      const isModel = !isKakuro(puzzle) || !GRID_FORMATS.includes(format);
      const text = isKakuro(puzzle)
        ? written(puzzle, format, () => onlySolution(puzzle))
        : writtenProblem(puzzle, format);
      if (isFull || (gap && isModel))
        throw new Error('A model holds one puzzle, so this one is left out. Convert it by itself.');
      await print(gap + (format === 'filled' && !isAlone ? withBorder(text) : text));
      isFull = isModel;
      gap = format === 'puzzlink' ? '' : '\n';
      if (format === 'filled' && isKakuro(puzzle) && !isWholeWhenFilled(puzzle))
        note(`${name}: A filled grid keeps the answer, but not givens, cages or missing clues.`);
    } catch (error) {
      fail(`${name}: ${(error as Error).message}`);
    }
  }
}
