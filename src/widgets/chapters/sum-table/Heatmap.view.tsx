import type { JSX } from 'preact';
import { setsOfClue, type Clue } from '../../../lib/digits/clue.ts';
import { clueName, describeClue } from '../../../lib/narration/words/clues.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Marker } from '../common/Marker.tsx';
import { OneSentence } from '../common/OneSentence.tsx';
import { SetShelf } from '../common/SetShelf.tsx';
import { Sheets } from '../common/Sheets.tsx';
import { centreOf, type Box, type TableSheet } from '../common/table-sheets.ts';
import { TablePicker } from '../common/TablePicker.tsx';
import { HEATMAP_SHEETS } from './sheets.ts';
import './tables.css';

function shelfOn({ table, height }: TableSheet): Box {
  const y = table.y + table.height + 10;
  return { x: table.x, y, width: table.width, height: height - y };
}

/** The sum table, with the chosen square's sets tipped out under it. */
export default function Heatmap({
  state: { clue },
  update,
  children,
}: ViewProps<object, { readonly clue: Clue }>): JSX.Element {
  const sets = setsOfClue(clue);
  const shortest = clue.length === 1 ? 1 : 2;
  return (
    <Figure
      class="sum-figure heatmap"
      picture={
        <Sheets
          sheets={HEATMAP_SHEETS}
          class={shortest === 1 && 'with-one-cell'}
          label={`The sets of ${clueName(clue)}`}
          draw={(sheet) => (
            <>
              {sets.length > 0 && <Marker sheet={sheet} clue={clue} look="hollow" />}
              <SetShelf
                sets={sets}
                box={shelfOn(sheet)}
                largest={sheet.name === 'wide' ? 46 : 34}
                from={() => centreOf(sheet, clue)}
              />
              <TablePicker
                sheet={sheet}
                chosen={clue}
                shortest={shortest}
                onChoose={(next) => update({ clue: next })}
              />
            </>
          )}
        >
          {children}
        </Sheets>
      }
      words={<OneSentence sentence={describeClue(clue)} />}
    />
  );
}
