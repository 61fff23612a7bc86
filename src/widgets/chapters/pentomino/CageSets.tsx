import type { JSX } from 'preact';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { CageEffect } from '../../../lib/pentomino/placing.ts';
import type { Cage } from '../../../lib/puzzle/model.ts';
import { inHueOf } from '../../kit/board/Piece.tsx';
import { SET_WIDTH, SetTiles } from './SetTiles.tsx';

/** Room for the twelve sets that a sum has at most. Fewer are drawn larger. */
const [WIDTH, HEIGHT] = [420, 108];
const [ACROSS, DOWN] = [SET_WIDTH + 12, 27];

export function CageSets({ cage, sets }: { cage: Cage; sets: CageEffect['sets'] }): JSX.Element {
  const columns = Math.min(sets.length, sets.length > 4 ? 3 : 2);
  const rows = Math.ceil(sets.length / columns);
  const listed = sets.map(
    ({ digits, ruledOut }) => digitsOf(digits).join(' ') + (ruledOut ? ', ruled out here' : ''),
  );
  return (
    <svg
      class="cage-sets"
      viewBox={[-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT].join(' ')}
      role="img"
      aria-label={`The sets of cage ${cage.name}: ${counted(sets.length, 'set')} for ${cage.clue}. ${listed.join('; ')}.`}
    >
      <g {...inHueOf(cage.name)} transform={`scale(${columns > 2 ? 1 : 1.4})`}>
        {sets.map((set, index) => (
          <SetTiles
            key={set.digits}
            {...set}
            x={((index % columns) - (columns - 1) / 2) * ACROSS}
            y={(Math.floor(index / columns) - (rows - 1) / 2) * DOWN}
          />
        ))}
      </g>
    </svg>
  );
}
