import { execFileSync } from 'node:child_process';
import which from 'which';
import { formatConstraints, parseConstraints, solveConstraints } from '../src/lib/index.ts';
import { rounded, timed } from './trials.ts';

const PASSES = 5;
/** Dug out of a random grid, keeping the changes that made our own search longest. */
const SUDOKU = '6.8.2..7.....6........58.3.......8.731.2........5.7.1.........619........4.1....2';

const upTo = (count: number): number[] => [...Array(count).keys()];

/** As in the textbooks, with a constraint for each pair. */
function queens(size: number): string[] {
  return upTo(size).flatMap((row) => [
    `Q${row} : 1..${size}`,
    ...upTo(row).map(
      (other) => `Q${row} != Q${other} and abs(Q${row} - Q${other}) != ${row - other}`,
    ),
  ]);
}

function sudoku(): string[] {
  const rowOf = (cell: number): number => Math.floor(cell / 9);
  const columnOf = (cell: number): number => cell % 9;
  const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
  const units = [rowOf, columnOf, boxOf].flatMap((unitOf) =>
    upTo(9).map((unit) => upTo(81).filter((cell) => unitOf(cell) === unit)),
  );
  return [
    ...Array.from(SUDOKU, (digit, cell) => `C${cell} : ${digit === '.' ? '1..9' : digit}`),
    ...units.map((cells) => `different(${cells.map((cell) => `C${cell}`).join(', ')})`),
  ];
}

function byMiniZinc(model: string): { count: number; solving: number; whole: number } {
  const flags = ['--solver', 'org.gecode.gecode', '-a', '-s', '--input-from-stdin'];
  const [output, whole] = timed(() =>
    execFileSync('minizinc', flags, { input: model, encoding: 'utf8', stdio: 'pipe' }),
  );
  const solving = 1000 * Number(/solveTime=(\S+)/.exec(output)?.[1]);
  return { count: output.split('\n----------').length - 1, solving, whole };
}

/** Every solution, by the general solver and by MiniZinc with Gecode on its export. */
export function benchConstraints(): void {
  if (!which.sync('minizinc', { nothrow: true }))
    throw new Error('This needs minizinc on the path.');
  const problems = [
    { name: '8 queens', lines: queens(8), count: 92 },
    { name: '9 queens', lines: queens(9), count: 352 },
    { name: '10 queens', lines: queens(10), count: 724 },
    { name: 'A hard Sudoku', lines: sudoku(), count: 1 },
  ];
  const rows = problems.map(({ name, lines, count }) => {
    const text = lines.join('\n');
    const model = formatConstraints(parseConstraints(text), 'minizinc');
    let [ours, solving, whole] = [Infinity, Infinity, Infinity];
    for (let pass = 0; pass < PASSES; pass++) {
      const [{ solutions }, milliseconds] = timed(() => solveConstraints(parseConstraints(text)));
      const theirs = byMiniZinc(model);
      if (solutions.length !== count || theirs.count !== count)
        throw new Error(
          `${name} has ${count} solutions, not ${solutions.length} or ${theirs.count}.`,
        );
      ours = Math.min(ours, milliseconds);
      solving = Math.min(solving, theirs.solving);
      whole = Math.min(whole, theirs.whole);
    }
    return {
      name,
      'ours ms': rounded(ours),
      'Gecode ms': rounded(solving),
      ratio: rounded(ours / solving),
      'all of MiniZinc ms': rounded(whole),
      'ratio to that': rounded(ours / whole),
    };
  });
  console.log('\nConstraint problems, every count checked:');
  console.table(rows);
}
