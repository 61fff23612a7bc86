import { writeDimacs } from './encode/write-dimacs.ts';
import { writeDlx } from './encode/write-dlx.ts';
import { writeAsConstraints } from './formats/constraints/write-kakuro.ts';
import { writePuzzlink } from './formats/write-puzzlink.ts';
import { writeMiniZinc } from './formats/write-minizinc.ts';
import { writeText } from './formats/write-text.ts';
import type { Puzzle } from './puzzle/model.ts';

const WRITERS = {
  text: writeText,
  puzzlink: writePuzzlink,
  minizinc: writeMiniZinc,
  dlx: writeDlx,
  constraints: writeAsConstraints,
  dimacs: writeDimacs,
};

export type PuzzleFormat = keyof typeof WRITERS;

/** Throws a `RangeError` if the format cannot hold the puzzle. */
export function formatPuzzle(puzzle: Puzzle, format: PuzzleFormat = 'text'): string {
  if (Object.hasOwn(WRITERS, format)) return WRITERS[format](puzzle);
  throw new RangeError(
    `The format must be one of ${Object.keys(WRITERS).join(', ')}, not '${String(format)}'.`,
  );
}
