import type { JSX } from 'preact';
import { numeral } from '../../../lib/narration/words/numbers.ts';
import { countCandidates, type Candidates } from '../../../lib/propagate/candidates.ts';
import { useScene } from '../../kit/puzzle/scene.ts';
import { levelOf } from './Levels.tsx';

const COUNTS = [9, 6, 4, 2];
const [TANK, PITCH, WIDTH] = [20, 37, 340];

/** Under a board of levels: what they stand for, and their total. */
export function LevelKey({ candidates }: { readonly candidates: Candidates }): JSX.Element {
  const { wave, asking, isComing } = useScene();
  const left = numeral(countCandidates(candidates));
  return (
    <svg
      class="level-key"
      viewBox={`0 0 ${WIDTH} ${TANK + 2}`}
      visibility={(wave ?? asking ?? isComing) ? 'hidden' : undefined}
      role="img"
      aria-label={`The key: the fuller a cell, the more candidates it has. ${left} are left in all.`}
    >
      {COUNTS.map((count, place) => {
        const { height, opacity } = levelOf(count);
        return (
          <g key={count} transform={`translate(${1 + place * PITCH} 1)`}>
            <rect class="tank" width={TANK} height={TANK} />
            <rect
              class="level"
              y={TANK * (1 - height)}
              width={TANK}
              height={TANK * height}
              opacity={opacity}
            />
            <text x={TANK + 3} y={TANK / 2}>
              {count}
            </text>
          </g>
        );
      })}
      <text x={COUNTS.length * PITCH} y={TANK / 2 + 1}>
        candidates
      </text>
      <text class="level-total" x={WIDTH} y={TANK / 2 + 1}>
        {left} left
      </text>
    </svg>
  );
}
