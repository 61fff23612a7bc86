import type { ConstraintProblem } from '../lib/csp/problem.ts';
import { looksLikeConstraints } from '../lib/formats/constraints/recognise.ts';
import { looksLikeDimacs } from '../lib/formats/dimacs-text.ts';
import { readPuzzles, type Reading } from '../lib/formats/parse.ts';
import { quote, START } from '../lib/formats/source.ts';
import type { Puzzle } from '../lib/puzzle/model.ts';
import { MADE_BY } from './format.ts';
import { textOf } from './input.ts';
import { fail, note, print } from './output.ts';

const MOST_SKIPPED_SHOWN = 10;
const NEEDS_KAKURO =
  'This is a constraint problem, and this command needs a Kakuro. Only solve and convert take one.';

export interface Found {
  readonly puzzle: Puzzle | ConstraintProblem;
  /** The input as it was typed. */
  readonly source: string;
  /** Its place among the puzzles of that input, from 1. */
  readonly number: number;
  /** Such as “week.txt, puzzle 2”. */
  readonly name: string;
  /** Whether it is the only puzzle of the only input. */
  readonly isAlone: boolean;
}

/** What `--json` prints, and the same in words. */
interface Told {
  readonly report: object;
  readonly inWords: () => string;
}

export const isKakuro = (puzzle: Found['puzzle']): puzzle is Puzzle => 'cells' in puzzle;

function noteSkipped(name: string, skipped: Reading['skipped']): void {
  for (const { line, text } of skipped.slice(0, MOST_SKIPPED_SHOWN))
    note(`${name}: Skipped line ${line}, ${quote({ ...START, text: text.trim() })}.`);
  const more = skipped.length - MOST_SKIPPED_SHOWN;
  if (more > 0) note(`${name}: Skipped ${more} more.`);
}

async function read(
  source: string,
  name: string,
  takesProblems: boolean,
): Promise<Found['puzzle'][]> {
  const text = await textOf(source);
  if (looksLikeConstraints(text) && !looksLikeDimacs(text)) {
    if (!takesProblems) throw new Error(NEEDS_KAKURO);
    return [(await import('../lib/formats/constraints/parse.ts')).parseConstraints(text)];
  }
  const { puzzles, skipped } = readPuzzles(text);
  noteSkipped(
    name,
    skipped.filter((line) => !line.text.startsWith(MADE_BY)),
  );
  return puzzles;
}

/** Every puzzle in turn. An input that cannot be read is reported, and the rest go on. */
export async function* puzzlesIn(
  inputs: readonly string[],
  { takesProblems }: { takesProblems: boolean },
): AsyncGenerator<Found> {
  for (const source of inputs) {
    const name = source === '-' ? 'standard input' : source;
    const puzzles = await read(source, name, takesProblems).catch((error: Error) => {
      fail(`${name}: ${error.message}`);
      return [];
    });
    yield* puzzles.map((puzzle, index) => ({
      puzzle,
      source,
      number: index + 1,
      name: puzzles.length > 1 ? `${name}, puzzle ${index + 1}` : name,
      isAlone: inputs.length === 1 && puzzles.length === 1,
    }));
  }
}

/** Prints a report on each puzzle: a line of JSON, or words, with a heading if there are several. */
export async function printReports<Report extends object>(
  inputs: readonly string[],
  { json }: { json?: boolean },
  reportOn: (puzzle: Puzzle) => Report,
  inWords: (puzzle: Puzzle, report: Report) => string,
  tellProblem?: (problem: ConstraintProblem) => Told,
): Promise<void> {
  function tell(puzzle: Found['puzzle']): Told {
    if (!isKakuro(puzzle)) return (tellProblem as NonNullable<typeof tellProblem>)(puzzle);
    const { rows, cols, cells } = puzzle;
    const report = reportOn(puzzle);
    const size = `Size: ${rows}×${cols} (rows × columns), white cells: ${cells.length}`;
    return {
      report: { rows, cols, ...report },
      inWords: () => `${size}\n${inWords(puzzle, report)}`,
    };
  }
  let gap = '';
  const found = puzzlesIn(inputs, { takesProblems: tellProblem !== undefined });
  for await (const { puzzle, source, number, name, isAlone } of found) {
    const told = tell(puzzle);
    const heading = isAlone ? '' : `${gap}==> ${name} <==\n`;
    await print(
      json ? JSON.stringify({ source, number, ...told.report }) : heading + told.inWords(),
    );
    gap = '\n';
  }
}
