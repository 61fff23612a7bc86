import type { JSX } from 'preact';
import { setsOfClue, type Clue } from '../../../lib/digits/clue.ts';
import { describeClue } from '../../../lib/narration/words/clues.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Tiles } from '../../kit/text/Tiles.tsx';
import { Words } from '../../kit/text/Words.tsx';
import type { Swatch } from './plot.ts';
import { usePointing } from './pointing.ts';
import { CellRing, Table } from './Table.tsx';

function Legend({ swatches }: { readonly swatches: readonly Swatch[] }): JSX.Element {
  const swatch = ({ count, fill, ink }: Swatch, mark?: string): JSX.Element => (
    <span key={count} class={`swatch ${mark ?? ''}`} style={{ background: fill, color: ink }}>
      {count}
    </span>
  );
  return (
    <div class="legend">
      <span>
        Sets <span class="swatches">{swatches.map((each) => swatch(each))}</span>
      </span>
      <span>{swatch(swatches[0], 'magic')} magic: one set</span>
      <span>{swatch(swatches[swatches.length - 1], 'most')} the most</span>
    </div>
  );
}

interface Props {
  readonly swatches: readonly Swatch[];
}

export default function Heatmap({
  swatches,
  state: { clue },
  update,
  children,
}: ViewProps<Props, { readonly clue: Clue }>): JSX.Element {
  const [shown, point] = usePointing(clue);

  return (
    <Figure
      class="table-figure"
      top={<Legend swatches={swatches} />}
      picture={
        <Table
          chosen={clue}
          onChoose={(next) => update({ clue: next })}
          onPoint={point}
          layers={(table) => <CellRing table={table} clue={shown} />}
        >
          {children}
        </Table>
      }
      words={
        <div aria-live="polite" aria-atomic="true">
          <p class="sentence">
            <Words sentence={describeClue(shown)} />
          </p>
          <div class="tile-rows">
            {setsOfClue(shown).map((set) => (
              <Tiles key={set} digits={set} />
            ))}
          </div>
        </div>
      }
    />
  );
}
