import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { total } from '../src/lib/digits/digit-set.ts';
import { formatPuzzle, parseDimacs, solveAll, solveClauses } from '../src/lib/index.ts';
import { isSolution } from '../src/lib/puzzle/check.ts';
import { runCadical, type Answer } from './cadical.ts';
import type { Case } from './cases.ts';
import { percentile, rounded, timed } from './trials.ts';

/** In conflicts, for each solver and puzzle. */
const BUDGET = 100_000;

function runOurs(text: string, learn: boolean): Answer {
  const [formula, reading] = timed(() => parseDimacs(text));
  const [result, solving] = timed(() => solveClauses(formula, { learn, budget: BUDGET }));
  return { ...result, solving, own: reading + solving, whole: reading + solving };
}

/** A model must spell out a solution, and the Kakuro solver must agree that there is none. */
function isRight({ puzzle, count }: Case, { status, model }: Answer): boolean {
  if (status === 'unfinished') return true;
  if (status === 'unsatisfiable') return (count ?? solveAll(puzzle, 1).length) === 0;
  const digits = model
    .filter((literal) => literal > 0 && literal <= 9 * puzzle.cells.length)
    .map((literal) => ((literal - 1) % 9) + 1);
  return digits.length === puzzle.cells.length && isSolution(puzzle, digits);
}

function summary(answers: readonly Answer[]): Record<string, number> {
  const all = (field: Exclude<keyof Answer, 'status' | 'model'>): number[] =>
    answers.map((answer) => answer[field]);
  return {
    finished: answers.filter(({ status }) => status !== 'unfinished').length,
    'no conflict': all('conflicts').filter((conflicts) => conflicts === 0).length,
    conflicts: total(all('conflicts')),
    most: percentile(all('conflicts'), 1),
    'solving s': rounded(total(all('solving')) / 1000),
    'with reading s': rounded(total(all('own')) / 1000),
    'whole s': rounded(total(all('whole')) / 1000),
    'median ms': rounded(percentile(all('own'), 0.5)),
    'worst ms': rounded(percentile(all('own'), 1)),
  };
}

/** One model of each puzzle's DIMACS export, by our solver with and without learning, and by CaDiCaL. */
export function benchClauses(title: string, cases: readonly Case[]): void {
  const folder = mkdtempSync(join(tmpdir(), 'cross-sums-'));
  const [file, emptyFile] = ['puzzle.cnf', 'empty.cnf'].map((name) => join(folder, name));
  const solvers = Object.entries({
    CaDiCaL: (): Answer => runCadical(file, emptyFile, BUDGET),
    Ours: (text: string): Answer => runOurs(text, true),
    'Ours, not learning': (text: string): Answer => runOurs(text, false),
  }).map(([name, solve]) => ({ name, solve, answers: [] as Answer[] }));
  try {
    writeFileSync(emptyFile, 'p cnf 0 0\n');
    for (const each of cases) {
      const text = formatPuzzle(each.puzzle, 'dimacs');
      writeFileSync(file, text);
      for (const { name, solve, answers } of solvers) {
        const answer = solve(text);
        if (!isRight(each, answer)) throw new Error(`${name} is wrong on ${each.id}.`);
        answers.push({ ...answer, model: [] });
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.log(`\n${title}: ${cases.length} formulas, every answer checked, budget ${BUDGET}.`);
  console.table(Object.fromEntries(solvers.map(({ name, answers }) => [name, summary(answers)])));
}
