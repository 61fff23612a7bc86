import { makePiPuzzle } from '../src/lib/studies/designing/pi.ts';
import { writeFilled } from '../src/lib/formats/write-filled.ts';
import { formatPuzzle } from '../src/lib/write-puzzle.ts';
import { makePentominoPuzzle } from '../src/lib/pentomino/make.ts';
import type { Letter } from '../src/lib/pentomino/shapes.ts';

function caged(letters: string, side: number, leastWithoutCages: number, seed: number): string {
  return formatPuzzle(
    makePentominoPuzzle({ letters: [...letters] as Letter[], side, leastWithoutCages, seed }),
  ).trimEnd();
}

const RECIPES: Record<string, (() => string) | undefined> = {
  pentomino: () => caged('FILPTUWXYZ', 11, 1001, 5),
  'pentomino-warm-up': () => caged('PU', 4, 10, 1),
  pi() {
    const { puzzle, answer } = makePiPuzzle(1);
    return writeFilled(puzzle, answer);
  },
};

const name = process.argv[2];
const recipe = RECIPES[name];
if (!recipe) throw new Error(`Name one of: ${Object.keys(RECIPES).join(', ')}.`);
console.log(`# Made by: npm run -s make-puzzle ${name}\n${recipe()}`);
