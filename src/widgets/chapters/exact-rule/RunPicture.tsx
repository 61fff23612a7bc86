import type { ComponentChildren, JSX } from 'preact';
import { ALL_DIGITS, digitsOf, has, type DigitSet } from '../../../lib/digits/digit-set.ts';
import type { Matching, RunCells } from '../../../lib/explain/support.ts';
import type { Trial } from '../../../lib/narration/story/propagation/matching-scenes.ts';
import { clueName } from '../../../lib/narration/words/clues.ts';
import { plainText } from '../../../lib/narration/words/sentence.ts';
import { describeOptions, letterOf } from '../../../lib/narration/words/support.ts';
import { classes } from '../../kit/classes.ts';
import { CELL, CELL_TOP, CLUE_WIDTH, columnX, HEIGHT, widthFor } from './geometry.ts';
import './run-picture.css';

export interface Choosing {
  readonly chosen: Trial;
  readonly onChoose: (trial: Trial) => void;
  /** Then a press chooses only a cell. */
  readonly isEditing?: boolean;
}

interface Props {
  readonly sum: number;
  readonly cells: RunCells;
  /** Candidates outside it are faint. */
  readonly set?: DigitSet;
  readonly held?: Matching;
  /** Candidates outside these are shown as struck. */
  readonly kept?: RunCells;
  readonly choosing?: Choosing;
  /** Drawn under the cells. */
  readonly children?: ComponentChildren;
}

const MARK = CELL / 3.2;

function Cell({
  cell,
  cells,
  set = ALL_DIGITS,
  held,
  kept = cells,
  choosing,
}: Props & { readonly cell: number }): JSX.Element {
  const isChosen = choosing?.chosen.cell === cell;
  const struck = digitsOf(cells[cell] & ~kept[cell]);
  const label = [
    plainText(describeOptions(cell, cells[cell])),
    held?.[cell] ? ` It holds ${held[cell]}.` : '',
    struck.length > 0 ? ` Struck: ${struck.join(', ')}.` : '',
  ].join('');

  function choose(event: Event, digit: number | null = null): void {
    event.preventDefault();
    event.stopPropagation();
    choosing?.onChoose({ cell, digit: choosing.isEditing ? null : digit });
  }
  // In lower case, since SVG attributes are case-sensitive.
  const asButton = choosing && {
    tabindex: 0,
    'aria-pressed': isChosen,
    onClick: (event: Event) => choose(event),
    onKeyDown: (event: KeyboardEvent) => ['Enter', ' '].includes(event.key) && choose(event),
  };

  return (
    <g
      class={classes('run-cell', isChosen && 'chosen')}
      transform={`translate(${columnX(cell)} ${CELL_TOP + CELL / 2})`}
      role={choosing ? 'button' : 'img'}
      aria-label={label}
      {...asButton}
    >
      <text class="run-letter" y={-CELL / 2 - 11}>
        {letterOf(cell)}
      </text>
      <rect class="run-square" x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} rx={3} />
      {digitsOf(cells[cell]).map((digit) => (
        <g
          key={digit}
          class={classes(
            'run-mark',
            !has(set, digit) && 'faint',
            struck.includes(digit) && 'struck',
            isChosen && choosing.chosen.digit === digit && 'tried',
          )}
          transform={`translate(${(((digit - 1) % 3) - 1) * MARK} ${(Math.ceil(digit / 3) - 2) * MARK})`}
          onClick={(event) => choose(event, digit)}
        >
          <circle r={MARK / 2} />
          <text>{digit}</text>
          {struck.includes(digit) && <path d="M-7 7 7-7" />}
        </g>
      ))}
    </g>
  );
}

/** A run that stands alone: its clue, and its lettered cells with their candidates. */
export function RunPicture(props: Props): JSX.Element {
  const { sum, cells, children } = props;
  const side = CLUE_WIDTH - 4;
  return (
    <svg
      class="run-picture"
      viewBox={`0 0 ${widthFor(cells.length)} ${HEIGHT}`}
      role="group"
      aria-label={`A run of ${clueName({ sum, length: cells.length })}`}
    >
      <g aria-hidden="true">
        <g class="run-clue" transform={`translate(0 ${CELL_TOP + (CELL - side) / 2})`}>
          <rect width={side} height={side} />
          <path d={`M0 0H${side}V${side}Z`} />
          <text x={side * 0.69} y={side * 0.29}>
            {sum}
          </text>
        </g>
        {children}
      </g>
      {cells.map((_, cell) => (
        <Cell key={cell} {...props} cell={cell} />
      ))}
    </svg>
  );
}
