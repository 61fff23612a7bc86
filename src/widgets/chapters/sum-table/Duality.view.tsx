import type { JSX } from 'preact';
import { setsOfClue, type Clue } from '../../../lib/digits/clue.ts';
import { digitsOf, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { MAX_LENGTH } from '../../../lib/digits/sum-table.ts';
import { axisSum, dualClue, dualDigit } from '../../../lib/digits/symmetry.ts';
import { describeDuality } from '../../../lib/narration/words/clues.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Tiles } from '../../kit/text/Tiles.tsx';
import { Words } from '../../kit/text/Words.tsx';
import { centreOf, type Layout } from './layout.ts';
import { usePointing } from './pointing.ts';
import { CellRing, Table } from './Table.tsx';

function Axis({ table, slide }: { readonly table: Layout; readonly slide: number }): JSX.Element {
  const [from, to] = [1, MAX_LENGTH].map((length) =>
    centreOf(table, { length, sum: axisSum(length) }, slide),
  );
  return (
    <g class="mirror-axis">
      <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
      <text {...from} dx={table.name === 'wide' ? 10 : -14} dy={table.name === 'wide' ? 0 : -10}>
        axis
      </text>
    </g>
  );
}

/** A set above its dual, each digit over the one that it turns into. */
function FlippedSet({ set }: { readonly set: DigitSet }): JSX.Element {
  const flipped = digitsOf(set).map(dualDigit);
  return (
    <span class="flip-pair">
      <Tiles digits={set} />
      <span class="tiles" role="img" aria-label={`flips to ${flipped.join(', ')}`}>
        {flipped.map((digit, index) => (
          <span
            key={digit}
            class="tile marked flipping"
            data-before={dualDigit(digit)}
            style={{ '--order': index }}
          >
            {digit}
          </span>
        ))}
      </span>
    </span>
  );
}

interface State {
  readonly clue: Clue;
  readonly slide: number;
}

export default function Duality({
  state: { clue, slide },
  update,
  children,
}: ViewProps<object, State>): JSX.Element {
  const [shown, point] = usePointing(clue);
  const sets = setsOfClue(shown);
  return (
    <Figure
      class="table-figure duality"
      picture={
        <Table
          chosen={clue}
          onChoose={(next) => update({ clue: next })}
          onPoint={point}
          slide={slide}
          layers={(table) => (
            <>
              <Axis table={table} slide={slide} />
              {sets.length > 0 && (
                <CellRing table={table} clue={dualClue(shown)} slide={slide} isPartner />
              )}
              <CellRing table={table} clue={shown} slide={slide} />
            </>
          )}
        >
          {children}
        </Table>
      }
      words={
        <>
          <Slider
            label="Line them up"
            value={slide}
            least={0}
            most={1}
            step={0.05}
            onChange={(next) => update({ slide: next })}
          />
          <div aria-live="polite" aria-atomic="true">
            <p class="sentence">
              <Words sentence={describeDuality(shown)} />
            </p>
            <div class="tile-rows">
              {sets.map((set) => (
                <FlippedSet key={set} set={set} />
              ))}
            </div>
          </div>
        </>
      }
    />
  );
}
