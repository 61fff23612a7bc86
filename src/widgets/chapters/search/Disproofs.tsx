import type { JSX } from 'preact';
import { isSingle } from '../../../lib/digits/digit-set.ts';
import type { Candidates } from '../../../lib/propagate/candidates.ts';
import type { Puzzle } from '../../../lib/puzzle/model.ts';
import type { Guess } from '../../../lib/search/plain-search.ts';
import { markPlaceIn } from '../../kit/board/cage-labels.ts';
import { markPlace, placeAt } from '../../kit/board/geometry.ts';
import { slashAt } from '../../kit/board/looks.ts';

/** The places in a cell that a large digit leaves clear. */
const ROUND_THE_EDGE = [1, 4, 7, 3, 6, 9, 2, 8];

interface Props {
  readonly puzzle: Puzzle;
  readonly candidates: Candidates;
  readonly disproved: readonly Guess[];
}

/** A board layer that keeps each failed guess in sight, struck through, as the thing that was learned. */
export function Disproofs({ puzzle, candidates, disproved }: Props): JSX.Element {
  return (
    <g class="disproofs">
      {disproved.map(({ cell, digit }, index) => {
        const earlier = disproved.slice(0, index).filter((other) => other.cell === cell);
        const place = isSingle(candidates[cell])
          ? markPlace(ROUND_THE_EDGE[earlier.length])
          : markPlaceIn(puzzle, cell, digit);
        return (
          <g key={`${cell} ${digit}`} transform={placeAt(puzzle.cells[cell])}>
            <circle cx={place.x} cy={place.y} r={8.5} />
            <text {...place}>{digit}</text>
            <path d={slashAt(place)} />
          </g>
        );
      })}
    </g>
  );
}
