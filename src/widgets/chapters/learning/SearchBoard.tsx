import type { JSX } from 'preact';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Position } from '../../../lib/studies/learning/position.ts';
import { Board } from '../../kit/board/Board.tsx';
import { placeAt, SIDE } from '../../kit/board/geometry.ts';
import { classes } from '../../kit/classes.ts';
import './learning.css';
import './searches.css';

/** Where a search stands. Each guess has its number, and a digit that has no part in the matter is pale. */
export function SearchBoard({
  puzzle,
  position: { placed, ...view },
}: {
  readonly puzzle: Puzzle;
  readonly position: Position;
}): JSX.Element {
  const guesses = placed
    .filter(({ guess }) => guess)
    .map(
      ({ cell, digit, guess }) =>
        `Guess ${guess}: ${digit} at row ${puzzle.cells[cell].row}, column ${puzzle.cells[cell].col}.`,
    );
  return (
    <div class="search-board">
      <Board puzzle={puzzle} view={view} pencil>
        {placed.map(({ cell, digit, guess, isIdle, isDenied }) => (
          <g
            key={cell}
            class={classes('placed-digit', isIdle && 'idle', isDenied && 'denied')}
            transform={placeAt(puzzle.cells[cell])}
          >
            <text x={SIDE / 2 + 2} y={SIDE / 2 + 3}>
              {digit}
            </text>
            {isDenied && <path d="M18 47 46 19" />}
            {guess && (
              <g class="guess-number" transform="translate(12 12)">
                <circle r={9.5} />
                <text>{guess}</text>
              </g>
            )}
          </g>
        ))}
      </Board>
      <p class="visually-hidden">{guesses.join(' ')}</p>
    </div>
  );
}
