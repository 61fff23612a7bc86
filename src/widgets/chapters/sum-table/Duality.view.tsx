import type { JSX } from 'preact';
import { clueOfSet, setsOfClue, type Clue } from '../../../lib/digits/clue.ts';
import { digitsOf, type DigitSet } from '../../../lib/digits/digit-set.ts';
import { dualClue, dualDigit } from '../../../lib/digits/symmetry.ts';
import { describeClue, describeFlip } from '../../../lib/narration/words/clues.ts';
import { likestSet } from '../../../lib/studies/sum-table/dual.ts';
import { classes } from '../../kit/classes.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Marker } from '../common/Marker.tsx';
import { OneSentence } from '../common/OneSentence.tsx';
import { Sheets } from '../common/Sheets.tsx';
import { middleOf, type TableSheet } from '../common/table-sheets.ts';
import { TablePicker } from '../common/TablePicker.tsx';
import { FLIP_ROWS, FlipRow } from './FlipRow.tsx';
import { MIRROR_SHEETS } from './sheets.ts';
import './duality.css';
import './tables.css';

export interface MirrorState {
  readonly clue: Clue;
  /** If it is not one of the clue's sets, the one most like it is shown. */
  readonly set: DigitSet;
}

/** It passes behind the 5 and the table. On a phone the table's part lies level, as the table is on end. */
function Axis({ sheet }: { readonly sheet: TableSheet }): JSX.Element {
  const { name, width, height, table, square } = sheet;
  const { y, side } = FLIP_ROWS[name];
  const middle = middleOf(table);
  const parts =
    name === 'wide'
      ? `M${middle.x} ${y + side / 2 + 5}V${table.y + square.height}M${middle.x} ${table.y + table.height + 4}V${height}`
      : `M0 ${middle.y}H${table.x + square.width}M${table.x + table.width + 2} ${middle.y}H${width + 12}`;
  return <path class="mirror-line" d={`M${middle.x} 0V${y - side / 2 - 3}${parts}`} />;
}

const SETS_IN_A_LINE = 6;

/** Every set of the clue on its own side of the axis, facing its flip. */
function FacingSets({
  sheet,
  clue,
  set,
}: MirrorState & { readonly sheet: TableSheet }): JSX.Element {
  const sets = setsOfClue(clue);
  const side = clue.sum <= dualClue(clue).sum ? -1 : 1;
  const perLine = sets.length > SETS_IN_A_LINE ? Math.ceil(sets.length / 2) : sets.length;
  const pitch = Math.min(clue.length * 12 + 22, sheet.width / 2 / perLine - 2);
  const top = sheet.table.y + sheet.table.height + (sets.length > perLine ? 24 : 34);
  return (
    <g class="facing-sets" aria-hidden="true">
      {sets.map((each, index) => {
        const reach = 6 + ((index % perLine) + 0.5) * pitch;
        const y = top + Math.floor(index / perLine) * 27;
        return (
          <g key={each} class={classes(each === set && 'chosen')}>
            <text x={sheet.width / 2 + side * reach} y={y}>
              {digitsOf(each).join('')}
            </text>
            <text x={sheet.width / 2 - side * reach} y={y}>
              {digitsOf(each).map(dualDigit).toReversed().join('')}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** A set and its flip, on the row of digits and in the table. One mirror runs through both. */
export default function Duality({
  state,
  update,
  children,
}: ViewProps<object, MirrorState>): JSX.Element {
  const { clue } = state;
  const set = likestSet(clue, state.set);
  const hasSquare = set !== 0 && clue.length > 1;
  return (
    <Figure
      class="sum-figure duality"
      picture={
        <Sheets
          sheets={MIRROR_SHEETS}
          label="A set and its flip"
          draw={(sheet) => (
            <>
              <Axis sheet={sheet} />
              <FlipRow
                sheet={sheet}
                set={set}
                onChange={(next) => update({ clue: clueOfSet(next), set: next })}
              />
              {hasSquare && (
                <>
                  <Marker sheet={sheet} clue={dualClue(clue)} look="hollow" />
                  <Marker sheet={sheet} clue={clue} look="solid" />
                  {sheet.name === 'wide' && <FacingSets sheet={sheet} clue={clue} set={set} />}
                </>
              )}
              <TablePicker
                sheet={sheet}
                chosen={clue}
                onChoose={(next) => update({ clue: next, set: likestSet(next, set) })}
              />
            </>
          )}
        >
          {children}
        </Sheets>
      }
      words={
        <OneSentence
          sentence={set === 0 && clue.length > 0 ? describeClue(clue) : describeFlip(set)}
        />
      }
    />
  );
}
