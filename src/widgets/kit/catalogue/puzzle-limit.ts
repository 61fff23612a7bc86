import { numeral } from '../../../lib/narration/words/numbers.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { CustomPuzzle } from './entry.ts';

/** The most that a figure can show. With none, it takes whatever a page can draw. */
export interface Limits {
  readonly cells?: number;
  /** Rows or columns. */
  readonly side?: number;
  /** The cells of the longest run. */
  readonly runLength?: number;
  readonly cages?: number;
  /** Any other cause, as a sentence that gives the limit. It is asked last. */
  readonly refusal?: (puzzle: Puzzle) => string | null;
}

function refusalOf(puzzle: Puzzle, limits: Limits): string | null {
  const { cells = Infinity, side = Infinity, runLength = Infinity, cages = Infinity } = limits;
  const longest = Math.max(0, ...puzzle.runs.map((run) => run.cells.length));
  if (puzzle.cells.length === 0) return 'This puzzle has no white cells.';
  if (puzzle.cells.length > cells)
    return `This puzzle has ${numeral(puzzle.cells.length)} white cells, and this view takes up to ${numeral(cells)}.`;
  if (Math.max(puzzle.rows, puzzle.cols) > side)
    return `This grid is ${puzzle.rows}×${puzzle.cols}, and this view takes up to ${side}×${side}.`;
  if (longest > runLength)
    return `This puzzle has a run of ${longest} cells, and this view takes runs of up to ${runLength}.`;
  if (puzzle.cages.length > cages)
    return `This puzzle has cages, and this view takes ${cages === 0 ? 'none' : `up to ${cages}`}.`;
  return limits.refusal?.(puzzle) ?? null;
}

/**
 * The usual `customPuzzle`: the reader's puzzle becomes the `puzzle` prop. `derived` replaces any other props
 * that were worked out from the figure's own puzzle. It runs in the page, so it must be quick.
 */
export function puzzleLimit<Derived extends object, Own extends object>(
  { caption, ...limits }: Limits & Pick<CustomPuzzle<Own>, 'caption'>,
  derived?: (puzzle: Puzzle, own: Own) => Derived,
): Omit<CustomPuzzle<Own>, 'props'> & {
  readonly props: <Props extends Own>(
    puzzle: Puzzle,
    own: Props,
  ) => Omit<Props, keyof Derived> & Derived;
} {
  return {
    caption,
    refusal: (puzzle) => refusalOf(puzzle, limits),
    props: (puzzle, own) => ({ ...own, puzzle, ...(derived?.(puzzle, own) as Derived) }),
  };
}
