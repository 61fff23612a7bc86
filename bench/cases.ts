import { readFileSync } from 'node:fs';
import { generateAnswered } from '../src/lib/design/generate.ts';
import { LEVELS } from '../src/lib/explain/grade.ts';
import { seededRandom } from '../src/lib/design/random.ts';
import { randomAnswer } from '../src/lib/design/draft.ts';
import { parsePuzzle } from '../src/lib/formats/parse.ts';
import { cluedFrom, withClue } from '../src/lib/puzzle/clues.ts';
import type { Direction, Puzzle } from '../src/lib/puzzle/model.ts';

export interface Case {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** What it was read from. */
  readonly text?: string;
  /** 0, 1, or 2 for two or more, where it is known. */
  readonly count?: number;
  readonly solution?: string;
}

/** A .jsonl file has an object on each line, with the puzzle's text in `grid`. Any other file is one puzzle. */
export function readCases(file: string): Case[] {
  const text = readFileSync(file, 'utf8');
  if (!file.endsWith('.jsonl')) return [{ id: file, text, puzzle: parsePuzzle(text) }];
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Omit<Case, 'puzzle'> & { grid: string })
    .map(({ grid, ...known }) => ({ ...known, text: grid, puzzle: parsePuzzle(grid) }));
}

export function ownCases(): Case[] {
  return Array.from({ length: 40 }, (_, seed) => {
    const side = 6 + (seed % 7);
    const { puzzle, answer } = generateAnswered({
      rows: side,
      cols: side,
      seed,
      level: LEVELS[seed % LEVELS.length],
    });
    return { id: `seed ${seed}`, puzzle, count: 1, solution: answer.join('') };
  });
}

/** A setter's attempts on these layouts, in turn: random digits; those with one clue nudged; and with two. */
export function draftsFrom(layouts: readonly Case[], count: number, seed: number): Case[] {
  const random = seededRandom(seed);
  function nudge(puzzle: Puzzle, direction: Direction, by: number): Puzzle {
    const run = random.pick(
      [...puzzle.runs.keys()].filter((index) => puzzle.runs[index].kind === direction),
    );
    return withClue(puzzle, run, Math.max(1, (puzzle.runs[run].clue ?? 0) + by));
  }
  return Array.from({ length: count }, (_, index) => {
    const { puzzle: layout } = random.pick(layouts);
    const by = random.pick([-1, 1]);
    const directions = (['across', 'down'] as const).slice(0, index % 3);
    const puzzle = directions.reduce(
      (draft, direction) => nudge(draft, direction, by),
      cluedFrom(layout, randomAnswer(layout, random)),
    );
    return { id: `draft ${index}`, puzzle };
  });
}

/** A 12×12, and a 31×46. The generator makes nothing so large, so that is twelve puzzles side by side. */
export function pageCases(): Case[] {
  const rowsOf = (rows: number, cols: number, seed: number): string[] => {
    const { puzzle, answer } = generateAnswered({ rows, cols, seed, level: LEVELS[1] });
    const grid = Array.from({ length: rows }, () => new Array<string>(cols).fill('#'));
    puzzle.cells.forEach(({ row, col }, cell) => (grid[row - 1][col - 1] = String(answer[cell])));
    return grid.map((line) => line.join(''));
  };
  const bands = [10, 10, 9].map((rows, band) => {
    const blocks = [11, 11, 11, 10].map((cols, block) => rowsOf(rows, cols, 4 * band + block));
    return blocks[0].map((_, row) => blocks.map((block) => block[row]).join('#')).join('\n');
  });
  return [
    { id: 'generated', puzzle: parsePuzzle(rowsOf(12, 12, 1).join('\n')) },
    { id: 'patchwork', puzzle: parsePuzzle(bands.join(`\n${'#'.repeat(46)}\n`)) },
  ];
}
