import type { JSX } from 'preact';
import { isSameClue, usableDigits, type Clue } from '../../../lib/digits/clue.ts';
import { digitsOf } from '../../../lib/digits/digit-set.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import {
  describeOpened,
  describeResult,
  magicBlocks,
  NO_FILTERS,
  type Filters,
} from '../../../lib/studies/magic-blocks/magic-blocks.ts';
import { classes } from '../../kit/classes.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { OneSentence } from '../common/OneSentence.tsx';
import { Sheets } from '../common/Sheets.tsx';
import { boxAround, centreOf, type TableSheet } from '../common/table-sheets.ts';
import { CrossedRuns } from './CrossedRuns.tsx';
import type { Crossing } from './crossing-plan.ts';
import { DigitFilter } from './DigitFilter.tsx';
import { GoldSquares } from './GoldSquares.tsx';
import { MoreFilters } from './MoreFilters.tsx';
import { BROWSER_SHEETS } from './sheets.ts';
import './magic-browser.css';

export type BrowserState = Filters & Crossing;

/** No block lies within five squares of the axis in the rows for two to seven cells, so they open there. */
const CLEARING = { sums: 11, lengths: 6, middle: { sum: 22.5, length: 4.5 } };

function Clearing({
  sheet,
  opened,
}: {
  readonly sheet: TableSheet;
  readonly opened: Crossing;
}): JSX.Element {
  const { sums, lengths, middle } = CLEARING;
  const [cols, rows, inset, tile] =
    sheet.name === 'wide' ? [sums, lengths, 24, 31] : [lengths, sums, 16, 22];
  const size = {
    width: cols * sheet.square.width - inset,
    height: rows * sheet.square.height - inset,
  };
  return (
    <CrossedRuns
      crossing={opened}
      box={boxAround(centreOf(sheet, middle), size)}
      tile={tile}
      from={(block) => centreOf(sheet, block)}
    />
  );
}

/** The first block runs across, and each later one runs down through it. A second press shuts a block. */
function afterPress({ across, down }: Crossing, block: Clue): Partial<Crossing> {
  if (across && isSameClue(across, block)) return { across: null };
  if (down && isSameClue(down, block)) return { down: null };
  return across ? { down: block } : { across: block };
}

/** On paper nothing can be opened, so every block is written out. */
function PrintedList({ blocks }: { readonly blocks: readonly Clue[] }): JSX.Element {
  return (
    <ul class="printed-blocks">
      {blocks.map((block) => (
        <li key={clueName(block)}>
          <b>{clueName(block)}</b> {digitsOf(usableDigits(block)).join('')}
        </li>
      ))}
    </ul>
  );
}

/** The sum table's gold squares, to filter by their digits, to open, and to cross. */
export default function MagicBrowser({
  state,
  update,
  children,
}: ViewProps<object, BrowserState>): JSX.Element {
  const { across, down, ...filters } = state;
  const [blocks, passing] = [{ ...NO_FILTERS, shortest: filters.shortest }, filters].map(
    magicBlocks,
  );
  const opened = { across, down };
  const isOpen = Boolean(across ?? down);
  // A one-cell block has nothing to open.
  const press = (block: Clue): void => void (block.length > 1 && update(afterPress(opened, block)));
  return (
    <Figure
      class="sum-figure magic-browser"
      picture={
        <>
          <Sheets
            sheets={BROWSER_SHEETS}
            class={classes(filters.shortest === 1 && 'with-one-cell')}
            label="The magic blocks"
            draw={(sheet) => (
              <>
                <DigitFilter sheet={sheet} filters={filters} update={update} />
                <text
                  class="block-count"
                  x={sheet.table.x + sheet.table.width}
                  y={sheet.height - 16}
                  role="status"
                >
                  {passing.length < blocks.length && `${passing.length} of `}
                  {blocks.length} blocks
                </text>
                {isOpen && <Clearing sheet={sheet} opened={opened} />}
                <GoldSquares {...{ sheet, blocks, passing, opened }} onPress={press} />
              </>
            )}
          >
            {children}
          </Sheets>
          <PrintedList blocks={passing} />
        </>
      }
      words={
        <OneSentence
          sentence={(passing.length > 0 && describeOpened(across, down)) || describeResult(filters)}
        />
      }
      controls={
        <Button
          class="quiet"
          disabled={!isOpen && passing.length === blocks.length}
          onPress={() =>
            update({ ...NO_FILTERS, shortest: filters.shortest, across: null, down: null })
          }
        >
          Clear
        </Button>
      }
      more={<MoreFilters filters={filters} update={update} />}
    />
  );
}
