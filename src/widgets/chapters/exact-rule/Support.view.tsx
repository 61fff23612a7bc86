import type { JSX } from 'preact';
import { sumOf } from '../../../lib/digits/digit-set.ts';
import { arrangementsOf, type Matching } from '../../../lib/explain/support.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import {
  describeEditing,
  describeOptions,
  describeSupports,
} from '../../../lib/narration/words/support.ts';
import { classes } from '../../kit/classes.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { Sketch } from '../common/Sketch.tsx';
import { CandidateColumns, SLOT } from './CandidateColumns.tsx';
import { CELL_TOP, CLUE_WIDTH, columnX, PITCH, WIDTH } from './geometry.ts';
import { RunClue } from './RunPicture.tsx';
import { isSameRun, type MagicRun, type TrialState } from './runs.ts';
import { useTrial } from './useTrial.tsx';
import './support.css';

const ROWS = 4;
const ROW_HEIGHT = 32;

/** A run over the list of its arrangements, with those that use one candidate picked out. */
export default function Support({
  set,
  cells: original,
  state: { cells, cell, digit, isEditing },
}: ViewProps<MagicRun, TrialState>): JSX.Element {
  const { choosing, editButton } = useTrial<TrialState>({
    isEdited: !isSameRun(cells, original),
    original: { cells: original, digit: null },
  });
  const all = arrangementsOf(cells, set);
  const isSupport = (row: Matching): boolean => row[cell] === digit;
  const supports = all.filter(isSupport);
  const rows = all.length > ROWS ? [...supports, ...all.filter((row) => !isSupport(row))] : all;
  const listTop = CELL_TOP + cells.length * SLOT + 28;
  const tally = counted(all.length, 'arrangement');

  return (
    <Figure
      picture={
        <Sketch
          width={WIDTH}
          height={listTop + ROWS * ROW_HEIGHT + 6}
          role="group"
          label={`A run of ${clueName({ sum: sumOf(set), length: cells.length })}`}
        >
          <RunClue sum={sumOf(set)} y={CELL_TOP + (cells.length * SLOT) / 2} />
          <CandidateColumns {...{ cells, set, choosing }} supports={supports.slice(0, ROWS)} />
          {rows.slice(0, ROWS).map((row, index) => (
            <g
              key={index}
              class={classes('run-row', isSupport(row) && 'supports')}
              transform={`translate(0 ${listTop + index * ROW_HEIGHT})`}
              role="img"
              aria-label={`Arrangement ${row.join(' ')}${isSupport(row) ? ', a support' : ''}`}
            >
              <rect
                x={CLUE_WIDTH + 5}
                y={-14}
                width={cells.length * PITCH - 10}
                height={28}
                rx={14}
              />
              {isSupport(row) && <path d="M22 0l6 7 12-14" />}
              {isSupport(row) && <circle cx={columnX(cell)} r={11.5} />}
              {row.map((held, column) => (
                <text key={column} x={columnX(column)} class={classes(column === cell && 'asked')}>
                  {held}
                </text>
              ))}
            </g>
          ))}
          <text
            class="aside-text"
            x={columnX((cells.length - 1) / 2)}
            y={listTop + Math.min(ROWS, all.length) * ROW_HEIGHT - 4}
          >
            {all.length > ROWS ? `and ${all.length - ROWS} more` : `${tally} in all`}
          </text>
        </Sketch>
      }
      words={
        digit === null ? (
          <Saying
            title={tally}
            sentence={(isEditing ? describeEditing : describeOptions)(cell, cells[cell])}
          />
        ) : (
          <Saying
            title={supports.length === 0 ? 'No support' : 'Supported'}
            outcome={supports.length === 0 ? 'contradiction' : 'solved'}
            sentence={describeSupports({ cell, digit }, supports.length, all.length)}
          />
        )
      }
      controls={editButton}
    />
  );
}
