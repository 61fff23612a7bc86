import { writeFilled } from '../lib/formats/write-filled.ts';
import type { Puzzle } from '../lib/puzzle/model.ts';
import { VERDICT_TITLES } from '../lib/narration/words/verdict-titles.ts';
import { judgeProblem, problemInWords, readBudget } from './constraints.ts';
import { judge, type Judgement } from './judge.ts';
import { printReports } from './puzzles.ts';

function inWords(puzzle: Puzzle, { verdict, solutions, reason }: Judgement): string {
  return [
    `${VERDICT_TITLES[verdict]}.${reason ? ` ${reason}` : ''}`,
    ...solutions.map((solution) => writeFilled(puzzle, solution)),
  ].join('\n\n');
}

export function run(
  options: { json?: boolean; budget?: string },
  inputs: readonly string[],
): Promise<void> {
  const budget = readBudget(options.budget);
  return printReports(inputs, options, judge, inWords, (problem) => {
    const report = judgeProblem(problem, budget);
    return { report, inWords: () => problemInWords(report) };
  });
}
