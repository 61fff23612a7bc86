import type { JSX } from 'preact';
import {
  impossibleDigits,
  requiredDigits,
  setsOfClue,
  type Clue,
} from '../../../lib/digits/clue.ts';
import { digitsOf, has, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { describeCertainties, labelOfSets } from '../../../lib/narration/words/clues.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { ClueLine } from '../common/ClueLine.tsx';
import { OneSentence } from '../common/OneSentence.tsx';
import { SizedTile } from '../common/SizedTile.tsx';
import { placeOn, TrackRow } from '../common/TrackRow.tsx';
import '../common/sheets.css';
import './tracks.css';

const [WIDTH, HEIGHT, ROW, FOOT] = [340, 200, 38, 62];

/** A clue's sets stacked up. A column that is full or empty runs down to the digit that it settles. */
export default function Columns({
  state: { clue },
  update,
}: ViewProps<object, { readonly clue: Clue }>): JSX.Element {
  const sets = setsOfClue(clue);
  const [required, impossible] =
    sets.length > 0 ? [requiredDigits(clue), impossibleDigits(clue)] : [0, 0];
  const rows = sets.length > 0 ? sets : [0];
  const foot = required | impossible ? FOOT : 0;
  const row = Math.min(ROW, (HEIGHT - foot) / rows.length);
  const top = (HEIGHT - foot - row * rows.length) / 2;
  const stack = { x: 0, y: top, width: WIDTH, height: row * rows.length };
  const settledY = top + stack.height + 27;

  const columns = (digits: DigitSet, look: 'marked' | 'struck', label: string): JSX.Element[] =>
    digitsOf(digits).map((digit) => {
      const x = placeOn(stack, digit);
      // Neighbours share one label.
      const last =
        digitsOf(digits).find((each) => each >= digit && !has(digits, each + 1)) ?? digit;
      return (
        <g key={digit} class={`settled-column ${look}-column`}>
          <rect x={x - 18} y={top - 1} width={36} height={settledY + 19 - top} rx={7} />
          <SizedTile digit={digit} look={look} x={x} y={settledY} width={34} height={34} />
          {(digit === 1 || !has(digits, digit - 1)) && (
            <text x={(x + placeOn(stack, last)) / 2} y={settledY + 28}>
              {label}
            </text>
          )}
        </g>
      );
    });

  return (
    <Figure
      class="sum-figure on-tracks"
      picture={
        <svg
          class="drawn"
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          role="img"
          aria-label={labelOfSets(clue)}
        >
          {columns(required, 'marked', 'must')}
          {columns(impossible, 'struck', 'never')}
          <g>
            {rows.map((set, index) => (
              <TrackRow
                key={index}
                set={set}
                marked={required}
                box={{ ...stack, y: top + index * row, height: row }}
              />
            ))}
          </g>
        </svg>
      }
      words={<OneSentence sentence={describeCertainties(clue)} />}
      controls={<ClueLine clue={clue} onChange={(next) => update({ clue: next })} />}
    />
  );
}
