import { useMemo } from 'preact/hooks';
import { cluesOf } from '../../lib/puzzle/clues.ts';
import { countMissingClues } from '../../lib/puzzle/edit.ts';
import { type Puzzle, groupsOf } from '../../lib/puzzle/model.ts';
import type { Verdict } from '../../lib/search/verdict.ts';
import { MOST_EARLIER, type Edits } from '../kit/model/edits.ts';
import type { LivePuzzle } from '../kit/model/puzzle-model.ts';
import type { PuzzleState } from '../kit/model/state.ts';
import { usePuzzleModel } from '../kit/puzzle/usePuzzle.ts';
import { useStateResetBy } from '../kit/useStateResetBy.ts';
import type { Workspace } from './useWork.ts';

function gridOf(puzzle: Puzzle): string {
  return JSON.stringify([puzzle.cells, groupsOf(puzzle).map(({ kind, cells }) => [kind, cells])]);
}

/** The fully clued forms of the same grid that led to this one, oldest first. */
function recluedFrom(puzzle: Puzzle, latestFirst: readonly Puzzle[]): Puzzle[] {
  if (countMissingClues(puzzle) > 0) return [];
  const [grid, recent] = [gridOf(puzzle), latestFirst.slice(0, MOST_EARLIER)];
  const redrawn = recent.findIndex((each) => gridOf(each) !== grid);
  return recent
    .slice(0, redrawn < 0 ? undefined : redrawn)
    .filter((each) => countMissingClues(each) === 0)
    .reverse();
}

/** The Lab keeps whole puzzles, so its edits are read off those that only changed clues. */
function editsTo(
  puzzle: Puzzle,
  latestFirst: readonly Puzzle[],
): { original: Puzzle; edits: Edits } {
  const [original, ...later] = [...recluedFrom(puzzle, latestFirst), puzzle];
  const edits = later.map((each) => ({
    clues: cluesOf(each),
    cages: each.cages.map(({ clue }) => clue),
    spot: null,
  }));
  return { original, edits };
}

/**
 * The model of the puzzle that is open. While it `hasWave`, each change of a clue sets one off. The
 * verdict of the starting board is `known`, so that the page needs no solver until the reader acts.
 */
export function useLabPuzzle(
  { work, earlier }: Workspace,
  hasWave: boolean,
  known: Verdict | undefined,
): LivePuzzle {
  const { puzzle } = work.sheet;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- A move in Play adds to the history, but is no edit.
  const { original, edits } = useMemo(() => editsTo(puzzle, earlier), [puzzle]);
  const [moved, move] = useStateResetBy<Partial<PuzzleState>, Edits>(edits);
  const update = (changes: Partial<PuzzleState>): void => move(changes);
  // A wave that was left for another tool does not come back with this one.
  if (!hasWave && edits.length > 0 && moved?.wave !== null) update({ wave: null });
  const state: PuzzleState = { edits, wave: hasWave ? 'rest' : null, ...(hasWave && moved) };
  return usePuzzleModel({
    original,
    state,
    update,
    act: update,
    verdict: known,
    isReaders: !known,
    hasOwnMends: true,
  });
}
