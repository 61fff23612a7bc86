import type { JSX } from 'preact';
import { only, sumOf } from '../../../lib/digits/digit-set.ts';
import { arrangementsOf, type Matching } from '../../../lib/explain/support.ts';
import { counted } from '../../../lib/narration/words/numbers.ts';
import { describeOptions, describeSupports } from '../../../lib/narration/words/support.ts';
import { classes } from '../../kit/classes.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { ViewProps } from '../../kit/state/host.ts';
import { Saying } from '../../kit/text/Narration.tsx';
import { CLUE_WIDTH, columnX, HEIGHT, PITCH, SOCKET_Y } from './geometry.ts';
import { RunPicture } from './RunPicture.tsx';
import { isSameRun, type MagicRun } from './runs.ts';
import { useTrial, type TrialState } from './useTrial.tsx';
import './support.css';

const ROWS = 4;
const ROW_HEIGHT = 40;

/** A run over the list of its arrangements, with those that use one candidate picked out. */
export default function Support({
  set,
  cells: original,
  state: { cells, cell, digit },
}: ViewProps<MagicRun, TrialState>): JSX.Element {
  const { choosing, pad } = useTrial<TrialState>({
    allowed: set,
    isEdited: !isSameRun(cells, original),
    original: { cells: original, digit: null },
  });
  const all = arrangementsOf(cells, set);
  const isSupport = (row: Matching): boolean => row[cell] === digit;
  const supports = all.filter(isSupport);
  const rows = all.length > ROWS ? [...supports, ...all.filter((row) => !isSupport(row))] : all;
  const isStruck = digit !== null && supports.length === 0;

  return (
    <Figure
      class="run-figure"
      picture={
        <RunPicture
          sum={sumOf(set)}
          cells={cells}
          kept={isStruck ? cells.with(cell, cells[cell] ^ only(digit)) : cells}
          choosing={choosing}
        >
          {rows.slice(0, ROWS).map((row, index) => (
            <g
              key={index}
              class={classes('run-row', isSupport(row) && 'supports')}
              transform={`translate(0 ${SOCKET_Y + 11 + index * ROW_HEIGHT})`}
            >
              <rect
                x={CLUE_WIDTH + 5}
                y={-15}
                width={cells.length * PITCH - 10}
                height={30}
                rx={15}
              />
              {isSupport(row) && <path d="M22 0l6 7 12-14" />}
              {digit !== null && <circle cx={columnX(cell)} r={12.5} />}
              {row.map((held, column) => (
                <text key={column} x={columnX(column)} class={classes(column === cell && 'asked')}>
                  {held}
                </text>
              ))}
            </g>
          ))}
          {all.length > ROWS && (
            <text class="run-letter" x={columnX((cells.length - 1) / 2)} y={HEIGHT - 11}>
              {`and ${all.length - ROWS} more`}
            </text>
          )}
        </RunPicture>
      }
      words={
        digit === null ? (
          <Saying
            title={counted(all.length, 'arrangement')}
            sentence={describeOptions(cell, cells[cell])}
          />
        ) : (
          <Saying
            title={isStruck ? 'No support' : 'Supported'}
            outcome={isStruck ? 'contradiction' : 'solved'}
            sentence={describeSupports({ cell, digit }, supports.length, all.length)}
          />
        )
      }
      controls={pad}
    />
  );
}
