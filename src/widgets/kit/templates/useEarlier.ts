import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import { puzzleAfter, type Edits } from '../model/edits.ts';

const MOST_KEPT = 12;

/** The original, then the puzzle as each of the latest edits found it. */
export function useEarlier(original: Puzzle, edits: Edits): readonly Puzzle[] {
  return useMemo(
    () => [original, ...edits.slice(-MOST_KEPT, -1).map((edit) => puzzleAfter(original, edit))],
    [original, edits],
  );
}
