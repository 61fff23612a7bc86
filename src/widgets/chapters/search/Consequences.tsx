import type { JSX } from 'preact';
import { isSingle } from '../../../lib/digits/digit-set.ts';
import type { Frame } from '../../../lib/narration/story/story.ts';
import type { Candidates } from '../../../lib/propagate/candidates.ts';
import { groupAt, type Puzzle } from '../../../lib/puzzle/model.ts';
import type { Guess } from '../../../lib/search/plain-search.ts';
import { squaresPath } from '../../kit/board/geometry.ts';
import { GuessLayer } from '../../kit/board/GuessLayer.tsx';
import './consequences.css';

interface Props {
  readonly puzzle: Puzzle;
  readonly guesses: readonly Guess[];
  /** As they stood before the first of the guesses. */
  readonly before: Candidates;
  readonly frame: Frame;
}

/** A board layer that rings the guesses, and washes every cell that would change if they were taken back. */
export function Consequences({ puzzle, guesses, before, frame }: Props): JSX.Element {
  const { candidates: after, groups = [] } = frame;
  // A run that fails keeps its own colour.
  const failing = groups.flatMap((group) => groupAt(puzzle, group).cells);
  const changed = (isSettled: boolean): string =>
    squaresPath(
      puzzle.cells.filter(
        (_, cell) =>
          before[cell] !== after[cell] &&
          !failing.includes(cell) &&
          isSingle(after[cell]) === isSettled,
      ),
    );
  return (
    <>
      {guesses.length > 0 && (
        <g class="consequences">
          <path d={changed(false)} />
          <path class="settled" d={changed(true)} />
        </g>
      )}
      <GuessLayer puzzle={puzzle} cells={guesses.map(({ cell }) => cell)} />
    </>
  );
}
