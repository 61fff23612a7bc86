import type { JSX } from 'preact';
import { digitsOf, sizeOf, total } from '../../../lib/digits/digit-set.ts';
import type { Scene } from '../../../lib/narration/story/cover/tile-scene.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import type { Cover } from '../../../lib/xcc/problem.ts';
import './absorber-bin.css';

/** The sets that absorbers have taken. The latest lies first, and a full bin hides the oldest. */
export function AbsorberBin({
  scene,
  chosen,
}: {
  readonly scene: Scene;
  readonly chosen: Cover;
}): JSX.Element {
  const absorbers = chosen
    .map((option) => scene.meanings[option])
    .filter((meaning) => meaning.kind === 'absorber');
  const count = total(absorbers.map(({ absorbed }) => sizeOf(absorbed)));
  return (
    <div class="absorber-bin">
      <div class="bin-sets" aria-hidden="true">
        {absorbers.toReversed().map(({ absorbed, colourings: [{ group }] }) => (
          <span key={`${group} ${absorbed}`} data-key={`bin ${group} ${absorbed}`}>
            {digitsOf(absorbed).join(',')}
          </span>
        ))}
      </div>
      {count === 0 ? 'Absorbers’ bin' : `Bin: ${counted(count, 'tile')}`}
    </div>
  );
}
