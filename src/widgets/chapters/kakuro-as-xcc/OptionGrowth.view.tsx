import type { JSX } from 'preact';
import { range } from '../../../lib/digits/clue.ts';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import { counted, numeral, strong } from '../../../lib/narration/words/numbers.ts';
import { capitalised, say } from '../../../lib/narration/words/sentence.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import type { ListedRun } from './listed-runs.ts';
import { pile, ruling, sideOf } from './piles.ts';
import './option-squares.css';

const [WIDTH, FLOOR, TALLEST] = [340, 290, 236];
/** Between the piles, and at the right for the names of the sets. */
const [GAP, NAMES] = [18, 66];
/** Enough for a label under the first pile, however small that is. */
const LEAST_ROOM = 34;
const SQUARE = 30;
const LEAST_RULED = 1.5;

function Run({ length, sum }: ListedRun): JSX.Element {
  return (
    <g class="growing-run" transform={`translate(${(WIDTH - (length + 1) * SQUARE) / 2} 2)`}>
      {range(0, length).map((at) => (
        <rect
          key={at}
          class={at === 0 ? 'clue' : undefined}
          x={at * SQUARE}
          width={SQUARE}
          height={SQUARE}
        />
      ))}
      <text x={SQUARE / 2} y={SQUARE / 2}>
        {sum}
      </text>
    </g>
  );
}

function Piles(run: ListedRun): JSX.Element {
  const { rows, sets, orders, arrangements, tiles } = run;
  // Each set's orders fill whole rows, so that the sets are bands.
  const columns =
    range(1, Math.floor(Math.sqrt(arrangements))).findLast((count) => orders % count === 0) ?? 1;
  const [band, side] = [orders / columns, sideOf(tiles)];
  const room = WIDTH - GAP - NAMES;
  const scale = Math.min(
    room / (side + columns),
    (room - LEAST_ROOM) / columns,
    TALLEST / Math.max(side, band * sets),
  );
  const left = GAP + Math.max(LEAST_ROOM, side * scale);
  const zoom = { transform: `scale(${scale})` };
  const label = (count: number, name: string): JSX.Element => (
    <>
      <text y={19}>{numeral(count)}</text>
      <text class="pile-name" y={35}>
        {name}
      </text>
    </>
  );
  return (
    <svg
      class="option-squares growth"
      viewBox={`0 0 ${WIDTH} ${FLOOR + 42}`}
      role="img"
      aria-label="The options of each encoding, as the areas of squares."
    >
      <g transform={`translate(1 ${FLOOR})`}>
        <g style={zoom}>
          <path class="pile" d={pile(tiles, side)} />
          {scale >= LEAST_RULED && <path class="ruling" d={ruling(side)} />}
        </g>
        {label(tiles, 'Knuth’s')}
      </g>
      <g class="chosen" style={{ transform: `translate(${left}px, ${FLOOR}px)` }}>
        <g style={zoom}>
          <path class="pile" d={pile(arrangements, columns)} />
          {scale >= LEAST_RULED && <path class="ruling" d={ruling(columns, band * sets)} />}
          <path
            class="bands"
            d={range(1, sets)
              .map((at) => `M0 ${-at * band}H${columns}`)
              .join('')}
          />
        </g>
        {rows.map(({ set, listed }, at) => (
          <g key={set} transform={`translate(0 ${(at + 0.5 - sets) * band * scale})`}>
            {listed.map((order, place) => (
              <text key={order} class="order" x={(place + 0.5) * scale}>
                {order}
              </text>
            ))}
            <text class="set-name" x={columns * scale + 5}>
              {digitsOf(set).join('')}
            </text>
          </g>
        ))}
        {label(arrangements, 'arrangements')}
      </g>
      <Run {...run} />
    </svg>
  );
}

/** A run's arrangements beside Knuth's options for it. The picture stands back as they grow. */
export default function OptionGrowth({
  runs,
  state: { length },
  update,
}: ViewProps<{ readonly runs: readonly ListedRun[] }, { readonly length: number }>): JSX.Element {
  const shortest = runs[0].length;
  const run = runs[length - shortest];
  const { sum, sets, orders, arrangements, tiles } = run;
  return (
    <Figure
      picture={<Piles {...run} />}
      words={
        <Saying
          title={`${sum} in ${counted(length, 'cell')}`}
          sentence={say`${capitalised(counted(sets, 'set'))}, ${sets === 1 ? '' : 'each '}in ${numeral(orders)} orders, ${sets === 1 ? 'makes' : 'make'} ${strong(numeral(arrangements))} arrangements. Knuth’s encoding needs ${strong(numeral(tiles))} options for the same run.`}
        />
      }
      controls={
        <Slider
          label="Cells"
          value={length}
          least={shortest}
          most={MAX_LENGTH}
          onChange={(next) => update({ length: next })}
        />
      }
    />
  );
}
